#pragma once

#include <stop_token>
#include <vector>

#include "core/render/renderer.h"

namespace refract {

// A drawing under investigation, which is translated afresh for each experiment. Missing stages are supplied.
struct Subject {
  std::vector<ShaderSource> shaders;
  Options options;  // its targets do not matter
  Scene scene;
};

}  // namespace refract
