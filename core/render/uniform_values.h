#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/ast/type.h"
#include "core/scene/scene.h"

namespace refract {

// What a usual name (`u_time`, `iResolution`, `modelViewMatrix`) binds a uniform to, unless the scene sets it.
enum class UsualUniform : std::uint8_t {
  None,
  Time,
  TimeDelta,
  Frame,
  FrameRate,
  SampleRate,
  Date,
  Progress,  // from 0 to 1 in two seconds, and back
  Resolution,
  AspectRatio,
  Mouse,
  UnitMouse,  // from 0 to 1
  PointSize,
  Model,
  View,
  Projection,
  ModelView,
  ViewProjection,
  ModelViewProjection,
  NormalMatrix,
  CameraPosition,
};
UsualUniform usualUniform(std::string_view name, const Type* type);

// The driver uniforms that a scene may set by name, since nothing else in it decides them.
inline constexpr std::string_view kDitherUniform = "refract_dither";
inline constexpr std::string_view kClipMaskUniform = "refract_clipDistanceMask";

// Whether the uniform takes another value as the scene's time and frame advance.
bool movesWithTime(const std::string& name, const Type* type, const Scene& scene);

// `a[2]` names an array from that element on.
struct ElementName {
  std::string_view array;
  std::uint32_t index = 0;
};
std::optional<ElementName> splitElementName(std::string_view name);

// All the components of `count` elements, as they are drawn: the scene's, or else what the name binds, or else zero
// (for a matrix, the identity).
std::vector<double> uniformValue(const std::string& name, const Type* type, std::uint32_t count, const Scene& scene);

}  // namespace refract
