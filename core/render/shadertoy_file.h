#pragma once

#include <optional>
#include <string>

#include "core/render/render_passes.h"

namespace refract {

// Translates an export of shadertoy.com, in the form of its API or of its site. Each tab is a source file of its own,
// called `PATH/Buffer A`. Gives nothing, with the cause in `problem`, if the text is no such export.
std::optional<RenderPasses> readShadertoyFile(const ShaderSource& file, const Options& options, std::string& problem);

}  // namespace refract
