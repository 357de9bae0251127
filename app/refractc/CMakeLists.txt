find_package(nlohmann_json REQUIRED)

refract_floor(refractc_commands app/refractc/commands PUBLIC refract_app_common PRIVATE nlohmann_json::nlohmann_json)

add_executable(refractc main.cpp)
set_target_properties(refractc PROPERTIES UNITY_BUILD OFF)
target_link_libraries(refractc PRIVATE refract_refractc_commands)

# Loading the shared C++ library takes longer than all the rest of a run, and build systems start one run a shader.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND LINUX)
  target_sources(refractc PRIVATE linked_in_fmt.cpp)
  target_link_options(refractc PRIVATE -static-libstdc++ -static-libgcc LINKER:--as-needed,--gc-sections)
endif()
