#include "core/ast/qualifiers.h"

namespace refract {

std::string_view nameOf(Interpolation interpolation) {
  constexpr std::array kNames{"", "smooth", "flat", "noperspective"};
  return kNames[static_cast<std::size_t>(interpolation)];
}

std::string_view nameOf(Flag flag) {
  constexpr std::array kNames{"centroid", "sample",   "patch",     "invariant", "precise", "coherent",   "volatile",
                              "restrict", "readonly", "writeonly", "const",     "yuv",     "noncoherent"};
  return kNames[static_cast<std::size_t>(flag)];
}

std::string_view nameOf(Packing packing) {
  constexpr std::array kNames{"", "shared", "packed", "std140", "std430"};
  return kNames[static_cast<std::size_t>(packing)];
}

std::string_view nameOf(MatrixOrder order) {
  constexpr std::array kNames{"", "column_major", "row_major"};
  return kNames[static_cast<std::size_t>(order)];
}

std::string_view nameOf(DepthLayout depth) {
  constexpr std::array kNames{"", "depth_any", "depth_greater", "depth_less", "depth_unchanged"};
  return kNames[static_cast<std::size_t>(depth)];
}

std::string_view nameOf(ImageFormat format) {
  constexpr std::array kNames{"",        "rgba32f", "rgba16f", "r32f",     "rgba8",    "rgba8_snorm", "rgba32i",
                              "rgba16i", "rgba8i",  "r32i",    "rgba32ui", "rgba16ui", "rgba8ui",     "r32ui"};
  return kNames[static_cast<std::size_t>(format)];
}

}  // namespace refract
