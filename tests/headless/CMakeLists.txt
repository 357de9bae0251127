if(NOT TARGET refract)
  return()
endif()

refract_test(headless refract_scene)
add_dependencies(headless_test refract)
target_compile_definitions(headless_test PRIVATE REFRACT_PROGRAM="$<TARGET_FILE:refract>")
