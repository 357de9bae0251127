#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/span.h"

namespace refract {

// Where a stretch of output came from. Stretches nest as their nodes do.
struct Mapping {
  std::uint32_t begin = 0;  // in bytes of text, or words of SPIR-V
  std::uint32_t end = 0;
  Span source;
  std::uint8_t origin = 0;  // see Node::origin
};

struct TextOutput {
  std::string text;
  std::vector<Mapping> map;
};

struct SpirvOutput {
  std::vector<std::uint32_t> words;
  std::vector<Mapping> map;
};

}  // namespace refract
