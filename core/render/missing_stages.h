#pragma once

#include <memory>
#include <vector>

#include "core/translate/translation.h"

namespace refract {

struct WholeProgram {
  // The given shaders come first, in their order; those after them were supplied.
  std::shared_ptr<const Translation> translation;
  std::vector<Diagnostic> warnings;  // inputs that nothing sensible can feed; their spans are in `translation`
};

// Translates the shaders together with whatever stages they lack in order to be drawn: a vertex shader that passes
// the mesh through and feeds their inputs, the other tessellation stage, a plain shaded fragment shader. Shaders with
// errors get nothing added.
WholeProgram translateWholeProgram(std::vector<ShaderSource> shaders, const Options& options);

}  // namespace refract
