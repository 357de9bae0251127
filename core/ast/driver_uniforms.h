#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "core/ast/type.h"

namespace refract {

// What the host tells a translated shader about the surface and the draw. This is the exact content of the block
// that SPIR-V and HLSL read; in ESSL each value that is used is a plain uniform of the name given below.
struct DriverUniforms {
  std::array<float, 3> depthRange{0, 1, 1};  // near, far, far - near
  std::uint32_t swapXY = 0;                  // the surface is turned by 90 or 270 degrees
  std::array<float, 2> halfSize{};           // of the window, before rotation
  std::array<float, 2> windowSigns{1, 1};    // +1 or -1: how window x and y run along their image axes
  std::array<float, 2> positionSigns{1, 1};  // multiplies gl_Position.xy, after the swap
  std::int32_t drawId = 0;
  std::int32_t baseVertex = 0;
  std::int32_t baseInstance = 0;
  std::int32_t sampleCount = 1;
  std::int32_t baseLayer = 0;                  // of emulated multiview
  std::uint32_t clipDistanceMask = ~0U;        // a bit for each enabled distance
  std::array<std::uint32_t, 2> counterBias{};  // a byte for each atomic counter binding, in words
  std::uint32_t blendEquation = 0;             // 0, or 1 + a BlendEquation
  std::uint32_t layered = 0;                   // the target has layers
  std::uint32_t dither = 0;                    // two bits for each colour attachment: none, RGBA4, RGB5_A1 or RGB565
};

enum class Driver : std::uint8_t {
  DepthRange,
  SwapXY,
  HalfSize,
  WindowSigns,
  PositionSigns,
  DrawId,
  BaseVertex,
  BaseInstance,
  SampleCount,
  BaseLayer,
  ClipDistanceMask,
  CounterBias,
  BlendEquation,
  Layered,
  Dither,
};

struct DriverUniformInfo {
  std::string_view name;
  const Type* type;
  Precision precision;
  std::int32_t offset;
};

// In the order of the enum. Signs are lowp, so that they never raise the precision of what they multiply.
inline constexpr auto kDriverUniforms = std::to_array<DriverUniformInfo>({
    {"refract_depthRange", kVec3, Precision::High, offsetof(DriverUniforms, depthRange)},
    {"refract_swapXY", kBool, Precision::None, offsetof(DriverUniforms, swapXY)},
    {"refract_halfSize", kVec2, Precision::High, offsetof(DriverUniforms, halfSize)},
    {"refract_windowSigns", kVec2, Precision::Low, offsetof(DriverUniforms, windowSigns)},
    {"refract_positionSigns", kVec2, Precision::Low, offsetof(DriverUniforms, positionSigns)},
    {"refract_drawId", kInt, Precision::High, offsetof(DriverUniforms, drawId)},
    {"refract_baseVertex", kInt, Precision::High, offsetof(DriverUniforms, baseVertex)},
    {"refract_baseInstance", kInt, Precision::High, offsetof(DriverUniforms, baseInstance)},
    {"refract_sampleCount", kInt, Precision::Low, offsetof(DriverUniforms, sampleCount)},
    {"refract_baseLayer", kInt, Precision::High, offsetof(DriverUniforms, baseLayer)},
    {"refract_clipDistanceMask", kUint, Precision::High, offsetof(DriverUniforms, clipDistanceMask)},
    {"refract_counterBias", vectorType(Scalar::Uint, 2), Precision::High, offsetof(DriverUniforms, counterBias)},
    {"refract_blendEquation", kUint, Precision::High, offsetof(DriverUniforms, blendEquation)},
    {"refract_layered", kBool, Precision::None, offsetof(DriverUniforms, layered)},
    {"refract_dither", kUint, Precision::High, offsetof(DriverUniforms, dither)},
});

}  // namespace refract
