# refract_floor(NAME FOLDER [PUBLIC|PRIVATE libraries...])
#
# Makes the library refract_NAME from the sources under FOLDER. Its include path shows that folder alone, through a
# link, so code can include only the floors that its target links to.
function(refract_floor name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp"
       "${PROJECT_SOURCE_DIR}/${folder}/*.h")
  set(root "${PROJECT_BINARY_DIR}/floors/${name}")
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY "${root}/${parent}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${root}/${folder}" SYMBOLIC)

  add_library(refract_${name} STATIC ${sources})
  set_target_properties(refract_${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(refract_${name} PUBLIC "${root}")
  target_link_libraries(refract_${name} ${ARGN})
endfunction()
