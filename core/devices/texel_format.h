#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/render/driver_program.h"

namespace refract {

using Channels = std::array<double, 4>;

// Floats count from 0 to 1 and integers from 0 to 255. One channel is grey, and a missing alpha is opaque.
Pixel pixelOf(Channels channels, unsigned count, Scalar scalar);

// How the texels of an image format lie in memory.
struct TexelFormat {
  explicit TexelFormat(ImageFormat of);

  std::size_t size() const { return std::size_t{channels} * channelBytes; }
  void write(const Channels& values, std::byte* texel) const;
  void write(Pixel pixel, std::byte* texel) const;
  Pixel read(const std::byte* texel) const;

  ImageFormat format;
  Scalar scalar;
  unsigned channels = 4;
  unsigned channelBytes = 4;
};

}  // namespace refract
