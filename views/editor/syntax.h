#pragma once

#include <string>

namespace refract::views {

enum class Syntax { Glsl, Hlsl, Spirv };

// The words to highlight, separated by spaces.
struct Vocabulary {
  std::string keywords;
  std::string types;
  std::string builtins;
};

const Vocabulary& vocabularyOf(Syntax syntax);  // Glsl or Hlsl

}  // namespace refract::views
