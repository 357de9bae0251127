#pragma once

#include <array>

#include "core/scene/scene.h"

namespace refract {

// How OpenGL lays out a framebuffer: the window's bottom row first.
inline constexpr Orientation kBottomRowFirst{Rotation::By0, false};

inline constexpr std::array<Orientation, 8> kAllOrientations{{{Rotation::By0, true},
                                                              {Rotation::By90, true},
                                                              {Rotation::By180, true},
                                                              {Rotation::By270, true},
                                                              {Rotation::By0, false},
                                                              {Rotation::By90, false},
                                                              {Rotation::By180, false},
                                                              {Rotation::By270, false}}};

// The way from the window, whose y runs upward, to the surface's columns and rows: first the swap, then the signs.
struct SurfaceMapping {
  bool swapXY = false;
  std::array<float, 2> signs{1, 1};

  // The same signs, for the window's x and y.
  std::array<float, 2> windowSigns() const { return swapXY ? std::array{signs[1], signs[0]} : signs; }
  Size turned(Size size) const { return swapXY ? Size{size.height, size.width} : size; }
};

SurfaceMapping mappingOf(Orientation orientation);

// What a compositor would show of the surface.
Picture uprightOf(const Picture& surface, Orientation orientation);

}  // namespace refract
