find_package(nlohmann_json REQUIRED)

refract_floor(refractc_commands app/refractc/commands PUBLIC refract_app_common PRIVATE nlohmann_json::nlohmann_json)

add_executable(refractc main.cpp)
target_link_libraries(refractc PRIVATE refract_refractc_commands)
