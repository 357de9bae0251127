# The floors above the translator: scene, render, devices and inspect.
find_package(Qt6 REQUIRED COMPONENTS Gui)
find_package(glm REQUIRED)
find_package(cereal REQUIRED)
find_package(tinyobjloader REQUIRED)

refract_floor(scene core/scene PUBLIC refract_ast PRIVATE glm::glm Qt6::Gui tinyobjloader::tinyobjloader)
refract_floor(render core/render PUBLIC refract_scene refract_translate PRIVATE glm::glm cereal::cereal
              nlohmann_json::nlohmann_json)

# What runs inside the driver process. Vulkan is loaded at run time, so that its absence is only a message.
find_package(Vulkan REQUIRED)
find_package(SPIRV-Tools REQUIRED)
find_package(SPIRV-Tools-opt REQUIRED)
find_package(SPIRV-Tools-link REQUIRED)
find_package(glslang REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)

refract_floor(devices core/devices PUBLIC refract_render PRIVATE glm::glm Vulkan::Headers PkgConfig::epoxy
              glslang::SPIRV glslang::glslang-default-resource-limits ${CMAKE_DL_LIBS})
target_compile_definitions(
  refract_devices PRIVATE EGL_NO_X11 ENABLE_HLSL VK_NO_PROTOTYPES VULKAN_HPP_DISPATCH_LOADER_DYNAMIC=1 VULKAN_HPP_NO_SETTERS
                          VULKAN_HPP_NO_SPACESHIP_OPERATOR VULKAN_HPP_NO_STRUCT_CONSTRUCTORS VULKAN_HPP_NO_TO_STRING)

include("${CMAKE_CURRENT_LIST_DIR}/inspect.cmake" OPTIONAL)
