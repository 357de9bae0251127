find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)

refract_floor(test_support tests/support PUBLIC refract_translate GTest::gmock PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(refract_test_support PRIVATE REFRACT_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                        REFRACT_CORPUS="${REFRACT_CORPUS}")

# refract_test(NAME [libraries...]) makes the program and the test NAME_test from this folder's sources.
function(refract_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
  add_executable(${name}_test ${sources})
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
  target_link_libraries(${name}_test PRIVATE refract_test_support GTest::gmock_main ${ARGN})
  refract_group_by_folder(${name}_test)
  add_test(NAME ${name} COMMAND ${name}_test --gtest_brief=1)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
