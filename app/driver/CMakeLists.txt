add_executable(refract-driver main.cpp)
set_target_properties(refract-driver PROPERTIES UNITY_BUILD OFF)
target_link_libraries(refract-driver PRIVATE refract_devices)
