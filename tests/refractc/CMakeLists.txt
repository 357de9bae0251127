refract_test(refractc nlohmann_json::nlohmann_json)
add_dependencies(refractc_test refractc)
target_compile_definitions(refractc_test PRIVATE REFRACT_PROGRAMS="$<TARGET_FILE_DIR:refractc>")
