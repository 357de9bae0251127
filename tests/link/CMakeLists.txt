find_package(SPIRV-Tools-opt REQUIRED)
find_package(glslang REQUIRED)

refract_test(link glslang::glslang glslang::glslang-default-resource-limits)
