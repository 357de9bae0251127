# Built only by the fuzz preset, since libFuzzer comes with clang.
if(REFRACT_FUZZ)
  add_executable(refract-fuzz translate_fuzzer.cpp)
  target_link_libraries(refract-fuzz PRIVATE refract_language)
  target_link_options(refract-fuzz PRIVATE -fsanitize=fuzzer)
else()
  add_library(refract_fuzz_check OBJECT translate_fuzzer.cpp)
  target_link_libraries(refract_fuzz_check PRIVATE refract_language)
endif()
