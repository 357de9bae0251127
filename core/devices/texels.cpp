#include "core/devices/texels.h"

#include <fmt/core.h>

#include <bit>
#include <cstring>

#include "core/devices/test_picture.h"

namespace refract {
namespace {

constexpr int kLongestTexelBuffer = 65536;  // that every device offers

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
void paint(Texels& texels, const TextureKey& key) {
  for (int layer = 0; layer < texels.depth; ++layer) {
    Picture picture =
        key.picture ? resized(*key.picture, texels.size) : testPicture(texels.size, key.firstTint + layer);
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

TextureKey textureKeyOf(const ReflectedOpaque& opaque, std::uint32_t element, const PassScene& scene) {
  const std::string ofElement = fmt::format("{}[{}]", opaque.name, element);
  const auto givenIn = [&](const auto& byName) {
    auto found = byName.find(ofElement);
    if (found == byName.end()) found = byName.find(opaque.name);
    return found == byName.end() ? nullptr : &found->second;
  };
  TextureKey key{opaque.type};
  if (const auto* picture = givenIn(scene.textures)) {
    key.picture = picture->get();
    key.owner = *picture;
  } else if (const auto* drawn = givenIn(scene.drawn); drawn && (*drawn)->type == opaque.type) {
    key.drawn = drawn->get();
    key.owner = *drawn;
  }
  // A transition between two equal pictures would show nothing.
  if (opaque.name == "to" || opaque.name == "endImage") key.firstTint = 2;
  if (const Sampling* sampling = givenIn(scene.sampling)) key.sampling = *sampling;
  if (opaque.type->isImage() || !isFiltered(opaque.type)) key.sampling = {};
  if (isSingleLevel(opaque.type->shape)) key.sampling.wrap = Wrap::Clamp;
  if (isSingleLevel(opaque.type->shape) || key.drawn)
    key.sampling.filter = std::min(key.sampling.filter, Filter::Linear);
  return key;
}

Size samplerSizeOf(const TextureKey& key) {
  const TextureShape shape = key.type->shape;
  const Picture* picture = key.picture;
  if (key.drawn) return key.drawn->size;
  if (isMultisample(shape)) return {16, 16};  // it is filled texel by texel
  if (shape == TextureShape::Buffer) return {16, 16};
  const bool flat = layerCountOf(shape) == 1;
  if (!picture) return flat ? Size{256, 256} : Size{64, 64};
  if (flat) return picture->size;
  const Size size{std::min(picture->size.width, 512), std::min(picture->size.height, 512)};
  return isCube(shape) ? Size{size.width, size.width} : size;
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

std::shared_ptr<const Texels> samplerTexels(const TextureKey& key) {
  if (key.drawn) return {key.owner.lock(), key.drawn};
  const TextureShape shape = key.type->shape;
  Texels texels{key.type, eightBitFormat(key.type->scalar), samplerSizeOf(key), layerCountOf(shape), {}};
  const auto longest =
      static_cast<unsigned>(std::max({texels.size.width, texels.size.height, texels.isVolume() ? texels.depth : 1}));
  texels.levels.resize(key.sampling.filter != Filter::Mipmap ? 1 : std::bit_width(longest));
  paint(texels, key);
  return std::make_shared<const Texels>(std::move(texels));
}

Texels imageTexels(const TextureKey& key, const Qualifiers& qualifiers, Size window) {
  const TextureShape shape = key.type->shape;
  Texels texels{key.type, qualifiers.format, imageSizeOf(shape, window), layerCountOf(shape), {}};
  texels.levels.resize(1);
  if (key.picture || qualifiers.flags.has(Flag::ReadOnly)) {
    paint(texels, key);
  } else {
    texels.levels[0].resize(texels.size.area() * texels.depth * TexelFormat(texels.format).size());
  }
  return texels;
}

}  // namespace refract
