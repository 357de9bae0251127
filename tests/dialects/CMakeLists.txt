refract_test(dialects)
