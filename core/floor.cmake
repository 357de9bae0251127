# In a unity build (the release and lint presets) each folder is one translation unit, which makes both several times
# faster. File-local names must therefore be unique in their folder. A file that opens an enum or namespace for all
# that follows stands alone.
function(refract_group_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP
                        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    file(STRINGS "${source}" opened REGEX "^using (enum|namespace) " LIMIT_COUNT 1)
    if(NOT opened)
      cmake_path(GET source PARENT_PATH folder)
      cmake_path(GET folder FILENAME group)
      set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
    endif()
  endforeach()
endfunction()

# refract_floor(NAME FOLDER [PUBLIC|PRIVATE libraries...])
#
# Makes the library refract_NAME from the sources under FOLDER. Its include path shows that folder alone, through a
# link, so code can include only the floors that its target links to.
function(refract_floor name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.cpp"
       "${PROJECT_SOURCE_DIR}/${folder}/*.h")
  foreach(pattern IN LISTS REFRACT_LEFT_OUT)
    list(FILTER sources EXCLUDE REGEX "/core/(${pattern})[^/]*$")
  endforeach()
  set(root "${PROJECT_BINARY_DIR}/floors/${name}")
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY "${root}/${parent}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${root}/${folder}" SYMBOLIC)

  add_library(refract_${name} STATIC ${sources})
  set_target_properties(refract_${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(refract_${name} PUBLIC "${root}")
  target_link_libraries(refract_${name} ${ARGN})
  refract_group_by_folder(refract_${name})
endfunction()
