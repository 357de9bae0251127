#include "core/render/orientation.h"

#include <algorithm>

namespace refract {

SurfaceMapping mappingOf(Orientation orientation) {
  constexpr std::array<SurfaceMapping, 4> kUnflipped{
      {{false, {1, 1}}, {true, {1, -1}}, {false, {-1, -1}}, {true, {-1, 1}}}};
  SurfaceMapping mapping = kUnflipped[static_cast<std::size_t>(orientation.rotation)];
  if (orientation.flipY) mapping.signs[1] = -mapping.signs[1];
  return mapping;
}

Picture uprightOf(const Picture& surface, Orientation orientation) {
  const SurfaceMapping mapping = mappingOf(orientation);
  // Steps through the surface's pixels, from the one that holds the window's bottom left corner.
  const std::ptrdiff_t width = surface.size.width;
  const std::ptrdiff_t columnStep = mapping.signs[0] > 0 ? 1 : -1;
  const std::ptrdiff_t rowStep = mapping.signs[1] > 0 ? width : -width;
  const Pixel* corner =
      &surface.at(columnStep > 0 ? 0 : surface.size.width - 1, rowStep > 0 ? 0 : surface.size.height - 1);
  const std::ptrdiff_t xStep = mapping.swapXY ? rowStep : columnStep;
  const std::ptrdiff_t yStep = mapping.swapXY ? columnStep : rowStep;

  Picture upright(mapping.turned(surface.size));
  for (int y = 0; y < upright.size.height; ++y) {
    const Pixel* from = corner + y * yStep;
    Pixel* to = &upright.at(0, upright.size.height - 1 - y);
    if (xStep == 1) {
      std::copy_n(from, upright.size.width, to);
    } else {
      for (int x = 0; x < upright.size.width; ++x) to[x] = from[x * xStep];
    }
  }
  return upright;
}

}  // namespace refract
