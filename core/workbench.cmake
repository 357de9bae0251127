# The floors above the translator: scene, render and inspect.
find_package(Qt6 REQUIRED COMPONENTS Gui)
find_package(glm REQUIRED)
find_package(cereal REQUIRED)
find_package(tinyobjloader REQUIRED)

refract_floor(scene core/scene PRIVATE fmt::fmt glm::glm Qt6::Gui tinyobjloader::tinyobjloader)
refract_floor(render core/render PUBLIC refract_scene refract_translate PRIVATE glm::glm cereal::cereal)

include("${CMAKE_CURRENT_LIST_DIR}/inspect.cmake" OPTIONAL)
