#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "core/devices/texel_format.h"
#include "core/scene/scene.h"
#include "core/translate/reflection.h"

namespace refract {

struct Texels;

// A scene as one pass sees it.
struct PassScene : Scene {
  std::map<std::string, std::shared_ptr<const Texels>> drawn;  // what passes left, by the samplers that read it
};

// What a sampler or an image is made from: a picture, what a pass drew, or else the test picture.
struct TextureKey {
  const Type* type = nullptr;
  Sampling sampling{};
  const Picture* picture = nullptr;
  const Texels* drawn = nullptr;
  std::weak_ptr<const void> owner{};
  int firstTint = 0;  // of the test picture

  bool isStale() const { return (picture || drawn) && owner.expired(); }
  bool operator==(const TextureKey& other) const {
    return type == other.type && sampling == other.sampling && picture == other.picture && drawn == other.drawn &&
           firstTint == other.firstTint;
  }
};
inline constexpr std::size_t kTexturesKept = 128;  // more than one program can use

TextureKey textureKeyOf(const ReflectedOpaque& opaque, std::uint32_t element, const PassScene& scene);

// The contents of a texture, the same for every device: layer after layer, each with the picture's bottom row first.
// Those of a shadow sampler are 16-bit depths. A multisampled texture has the one value in all the samples of a texel.
struct Texels {
  const Type* type = nullptr;
  ImageFormat format = ImageFormat::Rgba8;
  Size size;
  int depth = 1;  // of a volume; otherwise the count of layers and faces
  std::vector<std::vector<std::byte>> levels;

  bool isVolume() const { return type->shape == TextureShape::Volume; }
  Size sizeAt(std::size_t level) const { return {std::max(size.width >> level, 1), std::max(size.height >> level, 1)}; }
  int depthAt(std::size_t level) const { return isVolume() ? std::max(depth >> level, 1) : depth; }
  // Of an eight-bit format, as a shader reads it.
  Channels channelsAt(int x, int y, int layer) const;
};
inline constexpr int kTextureSamples = 4;

// Integer samplers cannot be filtered, and some kinds can have neither further levels nor repeat.
constexpr bool isFiltered(const Type* sampler) { return sampler->scalar == Scalar::Float; }
constexpr bool isSingleLevel(TextureShape shape) { return shape >= TextureShape::Buffer; }

Size samplerSizeOf(const TextureKey& key);
std::shared_ptr<const Texels> samplerTexels(const TextureKey& key);
// The size of the window. It holds the key's picture; without one, the test picture if it is read-only, or else zeros.
Texels imageTexels(const TextureKey& key, const Qualifiers& qualifiers, Size window);
Size imageSizeOf(TextureShape shape, Size window);
int layerCountOf(TextureShape shape);

}  // namespace refract
