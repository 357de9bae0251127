#pragma once

#include "app/refract/headless_options.h"

namespace refract {

struct RenderCommand {
  std::string output;
  bool surface = false;
  std::size_t picture = 0;
  bool printBuffers = false;
};

ExitStatus runRender(const DrawingCommand& drawing, const RenderCommand& command, Messages& messages);
ExitStatus runCompare(const DrawingCommand& drawing, MatchRule rule, Messages& messages);

}  // namespace refract
