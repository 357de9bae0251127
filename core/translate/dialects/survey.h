#pragma once

#include <span>
#include <vector>

#include "core/front/token.h"

namespace refract::dialects {

// What a shader's tokens show before they are parsed. It needs no balanced braces, so a half-typed text keeps its
// dialect.
struct Survey {
  struct Uniform {
    std::string_view type;
    const front::Token* name;
  };

  explicit Survey(std::span<const front::Token> all);

  bool mentions(std::string_view word) const;
  bool declaresUniform(std::string_view name) const;

  std::span<const front::Token> tokens;
  bool hasMain = false;
  bool hasMainImage = false;
  bool hasTransition = false;
  std::string_view entryPrecision = "highp";  // of floats, where mainImage() or transition() stands
  std::vector<Uniform> uniforms;              // the loose ones
};

}  // namespace refract::dialects
