if(NOT REFRACT_WORKBENCH)
  return()
endif()

refract_test(render refract_render)
add_dependencies(render_test refract-driver)
target_compile_definitions(render_test PRIVATE REFRACT_DRIVER="$<TARGET_FILE:refract-driver>")
set_tests_properties(render PROPERTIES ENVIRONMENT "GTEST_FILTER=-*Corpus*")

# The corpus takes minutes, so each half of it is a test of its own.
foreach(half 0 1)
  add_test(NAME render_corpus_${half} COMMAND render_test --gtest_brief=1 "--gtest_filter=*Corpus*/${half}")
  set_tests_properties(render_corpus_${half} PROPERTIES COST 1000 TIMEOUT 3600)
endforeach()
