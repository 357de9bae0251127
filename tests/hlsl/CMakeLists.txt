find_package(SPIRV-Tools REQUIRED)
find_package(SPIRV-Tools-opt REQUIRED)
find_package(SPIRV-Tools-link REQUIRED)
find_package(glslang REQUIRED)

refract_test(hlsl glslang::SPIRV glslang::glslang-default-resource-limits)
target_compile_definitions(hlsl_test PRIVATE ENABLE_HLSL)
