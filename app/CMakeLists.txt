find_package(CLI11 REQUIRED)

add_subdirectory(common)
add_subdirectory(refractc)
if(REFRACT_WORKBENCH)
  add_subdirectory(driver)
  add_subdirectory(refract)
endif()
