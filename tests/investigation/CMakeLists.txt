if(NOT REFRACT_WORKBENCH)
  return()
endif()

refract_test(investigation refract_inspect)
add_dependencies(investigation_test refract-driver)
target_compile_definitions(investigation_test PRIVATE REFRACT_DRIVER="$<TARGET_FILE:refract-driver>")
