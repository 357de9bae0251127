#include "core/devices/texels.h"

#include <fmt/core.h>

#include <bit>
#include <cstring>

#include "core/devices/test_picture.h"

namespace refract {
namespace {

constexpr int kLongestTexelBuffer = 65536;  // that every device offers

Size samplerSizeOf(TextureShape shape, const Picture* picture) {
  if (isMultisample(shape)) return {16, 16};  // it is filled texel by texel
  if (shape == TextureShape::Buffer) return {16, 16};
  const bool flat = layerCountOf(shape) == 1;
  if (!picture) return flat ? Size{256, 256} : Size{64, 64};
  if (flat) return picture->size;
  const Size size{std::min(picture->size.width, 512), std::min(picture->size.height, 512)};
  return isCube(shape) ? Size{size.width, size.width} : size;
}

void appendLayer(const Picture& picture, const Texels& texels, std::vector<std::byte>& level) {
  const TexelFormat format(texels.format);
  const std::size_t texelSize = texels.type->shadow ? 2 : format.size();
  std::size_t offset = level.size();
  level.resize(offset + picture.pixels.size() * texelSize);
  for (int y = picture.size.height - 1; y >= 0; --y) {
    for (int x = 0; x < picture.size.width; ++x, offset += texelSize) {
      if (texels.type->shadow) {
        level[offset] = level[offset + 1] = std::byte{picture.at(x, y)[0]};
      } else {
        format.write(picture.at(x, y), &level[offset]);
      }
    }
  }
}

// Fills every level that `texels` has.
void paint(Texels& texels, const Picture* source) {
  for (int layer = 0; layer < texels.depth; ++layer) {
    Picture picture = source ? resized(*source, texels.size) : testPicture(texels.size, layer);
    for (std::size_t level = 0; level < texels.levels.size() && layer < texels.depthAt(level); ++level) {
      if (level > 0) picture = resized(picture, texels.sizeAt(level));
      appendLayer(picture, texels, texels.levels[level]);
    }
  }
}

}  // namespace

Channels Texels::channelsAt(int x, int y, int layer) const {
  const std::byte* texel =
      &levels[0][(layer * size.area() + static_cast<std::size_t>(y) * size.width + x) * sizeof(Pixel)];
  Channels channels;
  for (std::size_t i = 0; i < 4; ++i) {
    channels[i] = type->scalar == Scalar::Int ? static_cast<std::int8_t>(texel[i]) : static_cast<int>(texel[i]);
    if (type->scalar == Scalar::Float) channels[i] /= 255;
  }
  return channels;
}

TextureKey textureKeyOf(const ReflectedOpaque& opaque, std::uint32_t element, const Scene& scene) {
  auto given = scene.textures.find(fmt::format("{}[{}]", opaque.name, element));
  if (given == scene.textures.end()) given = scene.textures.find(opaque.name);
  return {opaque.type, given == scene.textures.end() ? nullptr : given->second};
}

int layerCountOf(TextureShape shape) {
  if (isCube(shape)) return isLayered(shape) ? 12 : 6;
  return isLayered(shape) || shape == TextureShape::Volume ? 4 : 1;
}

Size imageSizeOf(TextureShape shape, Size window) {
  if (isCube(shape)) return {std::min(window.width, window.height), std::min(window.width, window.height)};
  if (shape == TextureShape::Buffer) window.height = std::min(window.height, kLongestTexelBuffer / window.width);
  return window;
}

Texels samplerTexels(const TextureKey& key) {
  const TextureShape shape = key.type->shape;
  Texels texels{
      key.type, eightBitFormat(key.type->scalar), samplerSizeOf(shape, key.picture.get()), layerCountOf(shape), {}};
  const auto longest =
      static_cast<unsigned>(std::max({texels.size.width, texels.size.height, texels.isVolume() ? texels.depth : 1}));
  texels.levels.resize(isSingleLevel(shape) ? 1 : std::bit_width(longest));
  paint(texels, key.picture.get());
  return texels;
}

Texels imageTexels(const TextureKey& key, const Qualifiers& qualifiers, Size window) {
  const TextureShape shape = key.type->shape;
  Texels texels{key.type, qualifiers.format, imageSizeOf(shape, window), layerCountOf(shape), {}};
  texels.levels.resize(1);
  if (key.picture || qualifiers.flags.has(Flag::ReadOnly)) {
    paint(texels, key.picture.get());
  } else {
    texels.levels[0].resize(texels.size.area() * texels.depth * TexelFormat(texels.format).size());
  }
  return texels;
}

}  // namespace refract
