refract_test(preprocess)
target_compile_definitions(preprocess_test PRIVATE REFRACT_CXX_COMPILER="${CMAKE_CXX_COMPILER}")
