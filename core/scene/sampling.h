#pragma once

#include <cstdint>

namespace refract {

enum class Filter : std::uint8_t { Nearest, Linear, Mipmap };
enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };

// How a sampler of floats reads its texture.
struct Sampling {
  Filter filter = Filter::Mipmap;
  Wrap wrap = Wrap::Repeat;

  bool operator==(const Sampling&) const = default;
};

}  // namespace refract
