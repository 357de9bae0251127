find_package(Qt6 REQUIRED COMPONENTS Widgets)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(refract ${sources})
refract_group_by_folder(refract)
target_include_directories(refract PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(refract PRIVATE refract_views refract_inspect refract_app_common)
add_dependencies(refract refract-driver)
