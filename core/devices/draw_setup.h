#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/ast/driver_uniforms.h"
#include "core/devices/texel_format.h"
#include "core/render/driver_program.h"
#include "core/scene/scene.h"

namespace refract {

// What both devices set up in the same way for a program and a scene.

// The orientation in which the program's route draws the scene.
Orientation orientationOf(const DriverProgram& program, const Scene& scene);

struct TargetShape {
  Size size;  // in memory
  int samples = 1;
  int layers = 1;
  bool hasDepth = false;
  bool fetched = false;
  bool isBuffer = false;
  std::vector<ColorOutput> colors;

  std::size_t bytesInLayer(std::size_t color) const { return size.area() * TexelFormat(colors[color].format).size(); }
  bool operator==(const TargetShape&) const = default;
};
TargetShape targetShapeOf(const DriverProgram& program, const Scene& scene);

// An output without alpha is drawn onto an opaque ground, so that it can be seen.
Channels clearValueOf(const ColorOutput& output, const Scene& scene);

// The first picture is the frame's surface, and the others are its other layers. Of a buffer only the first is kept.
void addLayer(Frame& frame, const TargetShape& shape, std::span<const std::byte> pixels);

DriverUniforms driverUniformsOf(const DriverProgram& program, const Scene& scene, std::size_t draw);
// Emulated multiview draws each instance once for every view.
std::uint32_t instanceCountOf(const DriverProgram& program, const Draw& draw);

std::array<std::uint32_t, 3> workGroupsOf(const DriverProgram& program, const Scene& scene);

}  // namespace refract
