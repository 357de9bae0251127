#pragma once

#include <span>
#include <string>

#include "core/ast/language.h"
#include "core/translate/dialects/host_inputs.h"

namespace refract::dialects {

struct PreludeRequest {
  Dialect dialect;
  Stage stage;
  int esVersion;       // that the shader names, or 0
  int desktopVersion;  // likewise
  bool hasHostDirectives;
  bool includesFiles;
  std::span<const HostInput> inputs;
};

// The text that the dialect's host puts before a shader. All of it comes first, main() too, so that the author's
// macros cannot touch it and the author's lines keep their numbers.
std::string preludeFor(const PreludeRequest& request, const Survey& survey);

// Whether it mentions one of Shadertoy's uniforms without declaring it.
bool leansOnShadertoy(const Survey& survey);

}  // namespace refract::dialects
