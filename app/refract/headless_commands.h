#pragma once

#include "app/refract/headless_options.h"

namespace refract {

struct RenderCommand {
  std::string output;
  bool surface = false;
  std::size_t picture = 0;
  bool printBuffers = false;
  int frames = 1;
  double framesPerSecond = 60;
};

struct ProbeCommand {
  std::vector<std::uint32_t> at;  // line and column
  std::vector<int> pixel;         // x and y; empty for the middle one
  std::uint32_t evaluation = 0;
  std::string output;
};

ExitStatus runRender(const DrawingCommand& drawing, const RenderCommand& command, Messages& messages);
ExitStatus runCompare(const DrawingCommand& drawing, MatchRule rule, Messages& messages);
ExitStatus runBisect(const DrawingCommand& drawing, MatchRule rule, Messages& messages);
ExitStatus runProbe(const DrawingCommand& drawing, const ProbeCommand& command, Messages& messages);

}  // namespace refract
