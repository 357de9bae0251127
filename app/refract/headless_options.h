#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/common/command_line.h"
#include "core/render/renderer.h"

namespace refract {

// What every command that draws is told.
struct DrawingCommand {
  std::vector<std::string> files;
  std::vector<std::string> assetFiles;  // the textures and the mesh
  CommonOptions common;
  RendererOptions renderer;
  Scene scene;
  Route route = Route::Vulkan;
  bool orientationGiven = false;
  bool drawsGiven = false;
};

struct DrawingOption {
  const char* name;
  const char* form;
  const char* help;
  bool (*take)(std::string_view value, DrawingCommand& command);  // false if the value is not of that form
  bool choosesWay = false;                                        // a route or an orientation
};

std::span<const DrawingOption> drawingOptions();
void applyOption(const DrawingOption& option, const std::string& value, DrawingCommand& command);  // throws UsageError

}  // namespace refract
