#include "core/devices/texel_format.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <glm/gtc/packing.hpp>

#include "core/render/block_values.h"

namespace refract {

Pixel pixelOf(Channels channels, unsigned count, Scalar scalar) {
  if (count == 1) channels[1] = channels[2] = channels[0];
  const double scale = scalar == Scalar::Int || scalar == Scalar::Uint ? 1 : 255;
  Pixel pixel{0, 0, 0, 255};
  for (unsigned i = 0; i < (count == 1 ? 3 : count); ++i)
    pixel[i] = static_cast<std::uint8_t>(std::lround(std::min(255.0, std::max(0.0, channels[i] * scale))));
  return pixel;
}

TexelFormat::TexelFormat(ImageFormat of) : format(of), scalar(scalarOf(of)) {
  using enum ImageFormat;
  if (of == R32f || of == R32i || of == R32ui) channels = 1;
  if (of == Rgba16f || of == Rgba16i || of == Rgba16ui) channelBytes = 2;
  if (of == Rgba8 || of == Rgba8Snorm || of == Rgba8i || of == Rgba8ui) channelBytes = 1;
}

static_assert(std::endian::native == std::endian::little, "a narrow channel is taken to be the first bytes of a word");

void TexelFormat::write(const Channels& values, std::byte* texel) const {
  for (std::size_t i = 0; i < channels; ++i) {
    const auto value = static_cast<float>(values[i]);
    std::uint32_t word = wordOf(values[i], scalar);
    if (format == ImageFormat::Rgba16f) word = glm::packHalf1x16(value);
    if (format == ImageFormat::Rgba8) word = glm::packUnorm1x8(value);
    if (format == ImageFormat::Rgba8Snorm) word = glm::packSnorm1x8(value);
    std::memcpy(texel + i * channelBytes, &word, channelBytes);
  }
}

void TexelFormat::write(Pixel pixel, std::byte* texel) const {
  if (format == eightBitFormat(scalar)) {
    std::memcpy(texel, pixel.data(), sizeof pixel);
    return;
  }
  const double full = scalar == Scalar::Float ? 255 : 1;
  write(Channels{pixel[0] / full, pixel[1] / full, pixel[2] / full, pixel[3] / full}, texel);
}

Pixel TexelFormat::read(const std::byte* texel) const {
  if (format == ImageFormat::Rgba8) return std::bit_cast<Pixel>(std::array{texel[0], texel[1], texel[2], texel[3]});
  Channels values{};
  for (std::size_t i = 0; i < channels; ++i) {
    std::uint32_t word = 0;
    std::memcpy(&word, texel + i * channelBytes, channelBytes);
    const unsigned unused = 32 - 8 * channelBytes;
    if (scalar == Scalar::Int) word = static_cast<std::int32_t>(word << unused) >> unused;
    values[i] = componentOf(word, scalar);
    if (format == ImageFormat::Rgba16f) values[i] = glm::unpackHalf1x16(word);
    if (format == ImageFormat::Rgba8Snorm) values[i] = glm::unpackSnorm1x8(word);
  }
  return pixelOf(values, channels, scalar);
}

}  // namespace refract
