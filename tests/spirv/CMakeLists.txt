find_package(SPIRV-Tools REQUIRED)
refract_test(spirv SPIRV-Tools-static)
