find_package(benchmark REQUIRED)
find_package(SPIRV-Tools-opt REQUIRED)
find_package(glslang REQUIRED)

# Not a test: it prints figures, and judges none.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(refract-benchmark ${sources})
target_link_libraries(refract-benchmark PRIVATE refract_test_support benchmark::benchmark glslang::glslang
                                                glslang::glslang-default-resource-limits)
refract_group_by_folder(refract-benchmark)
add_dependencies(refract-benchmark refractc)
target_compile_definitions(refract-benchmark PRIVATE REFRACT_REFRACTC="$<TARGET_FILE:refractc>")
