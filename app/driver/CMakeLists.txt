add_executable(refract-driver main.cpp)
target_link_libraries(refract-driver PRIVATE refract_devices)
