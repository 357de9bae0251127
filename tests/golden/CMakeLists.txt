find_package(SPIRV-Tools REQUIRED)

refract_test(golden refract_app_common SPIRV-Tools-static)
