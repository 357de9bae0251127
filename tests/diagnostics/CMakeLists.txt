refract_test(diagnostics)
