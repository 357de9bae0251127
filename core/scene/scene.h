#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/ast/shader_info.h"
#include "core/scene/mesh.h"
#include "core/scene/picture.h"
#include "core/scene/sampling.h"

namespace refract {

enum class Rotation : std::uint8_t { By0, By90, By180, By270 };
constexpr int degreesOf(Rotation rotation) { return static_cast<int>(rotation) * 90; }

// How the window lies in the surface's memory. The default puts the window's top row first.
struct Orientation {
  Rotation rotation = Rotation::By0;
  bool flipY = true;

  bool operator==(const Orientation&) const = default;
};

enum class Culling : std::uint8_t { None, Front, Back };

// One pass over the mesh.
struct Draw {
  std::uint32_t instances = 1;
  std::uint32_t baseVertex = 0;  // added to each index
  std::uint32_t baseInstance = 0;

  bool operator==(const Draw&) const = default;
};

inline constexpr int kLargestSide = 8192;  // of the window, and of a texture

// Everything but the shaders that decides a picture. It is cheap to copy, and what it points to never changes.
struct Scene {
  Size size{512, 512};  // of the window, before rotation
  Orientation orientation;
  double time = 0;  // in seconds
  int frame = 0;
  double frameSeconds = 1.0 / 60;
  std::array<float, 2> mouse{};  // in pixels from the window's bottom left corner

  // By GL name: `s.b`, `a` for a whole array, `Block.member`. Matrices go by column, and booleans are 0 or 1.
  std::map<std::string, std::vector<double>> uniforms;
  std::map<std::string, std::shared_ptr<const Picture>> textures;  // by the sampler's GL name
  std::map<std::string, Sampling> sampling;                        // likewise
  std::shared_ptr<const Mesh> mesh = builtinMesh("quad");          // never null

  std::vector<Draw> draws{Draw{}};
  Culling culling = Culling::None;
  int samples = 1;
  int layers = 1;
  std::array<float, 4> clearColor{};
  std::optional<BlendEquation> blendEquation;              // one that the fragment shader supports
  std::optional<std::array<std::uint32_t, 3>> workGroups;  // otherwise enough to cover the window

  bool operator==(const Scene&) const = default;
};

}  // namespace refract
