refract_floor(app_common app/common PUBLIC refract_translate CLI11::CLI11)
target_compile_definitions(refract_app_common PRIVATE REFRACT_VERSION="${PROJECT_VERSION}")
