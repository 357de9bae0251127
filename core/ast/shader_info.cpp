#include "core/ast/shader_info.h"

namespace refract {

std::uint32_t vertexCountOf(Primitive input) {
  switch (input) {
    case Primitive::Points: return 1;
    case Primitive::Lines: return 2;
    case Primitive::Triangles: return 3;
    case Primitive::LinesAdjacency: return 4;
    case Primitive::TrianglesAdjacency: return 6;
    default: return 0;
  }
}

std::string_view nameOf(Primitive primitive) {
  constexpr std::array kNames{
      "",           "points",         "lines", "lines_adjacency", "triangles", "triangles_adjacency",
      "line_strip", "triangle_strip", "quads", "isolines"};
  return kNames[static_cast<std::size_t>(primitive)];
}

std::string_view nameOf(TessSpacing spacing) {
  constexpr std::array kNames{"", "equal_spacing", "fractional_even_spacing", "fractional_odd_spacing"};
  return kNames[static_cast<std::size_t>(spacing)];
}

std::string_view nameOf(TessOrder order) {
  constexpr std::array kNames{"", "cw", "ccw"};
  return kNames[static_cast<std::size_t>(order)];
}

std::string_view nameOf(BlendEquation equation) {
  constexpr std::array kNames{
      "blend_support_multiply",       "blend_support_screen",    "blend_support_overlay",
      "blend_support_darken",         "blend_support_lighten",   "blend_support_colordodge",
      "blend_support_colorburn",      "blend_support_hardlight", "blend_support_softlight",
      "blend_support_difference",     "blend_support_exclusion", "blend_support_hsl_hue",
      "blend_support_hsl_saturation", "blend_support_hsl_color", "blend_support_hsl_luminosity"};
  return kNames[static_cast<std::size_t>(equation)];
}

}  // namespace refract
