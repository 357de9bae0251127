find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
find_package(nlohmann_json REQUIRED)

# The ESSL printer stays in any case, since it also shows the snapshots.
if(NOT REFRACT_ESSL)
  list(APPEND REFRACT_LEFT_OUT "passes/essl/|translate/essl_pipeline")
endif()
if(NOT REFRACT_HLSL)
  list(APPEND REFRACT_LEFT_OUT "passes/hlsl/|emit/hlsl/|translate/hlsl_pipeline")
endif()
if(REFRACT_SPIRV)
  find_package(SPIRV-Headers REQUIRED)
  set(spirv_headers SPIRV-Headers::SPIRV-Headers)
else()
  list(APPEND REFRACT_LEFT_OUT "passes/vulkan/|emit/spirv/|translate/spirv_pipeline")
endif()

refract_floor(base core/base PUBLIC fmt::fmt Threads::Threads)
refract_floor(ast core/ast PUBLIC refract_base)
refract_floor(front core/front PUBLIC refract_ast)
refract_floor(passes core/passes PUBLIC refract_ast)
refract_floor(emit core/emit PUBLIC refract_passes PRIVATE ${spirv_headers})
refract_floor(translate core/translate PUBLIC refract_front refract_emit PRIVATE nlohmann_json::nlohmann_json)
# dtl 1.20 has an ill-formed member that nothing calls, and that clang 19 and g++ 15 refuse all the same.
set_source_files_properties(
  translate/line_diff.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS
  "$<$<CXX_COMPILER_ID:Clang>:-fdelayed-template-parsing;-w>;$<$<CXX_COMPILER_ID:GNU>:-Wno-template-body>")
foreach(back_end REFRACT_ESSL REFRACT_HLSL REFRACT_SPIRV)
  set_property(TARGET refract_translate APPEND PROPERTY COMPILE_DEFINITIONS "${back_end}=$<BOOL:${${back_end}}>")
endforeach()

refract_floor(language core/language PUBLIC refract_translate)

if(REFRACT_WORKBENCH)
  include(workbench.cmake)
endif()
