#pragma once

#include <cstdint>
#include <string_view>

#include "core/ast/type.h"
#include "core/base/enum_set.h"

namespace refract {

enum class Storage : std::uint8_t {
  Local,
  Global,
  Constant,  // `const`, local or global
  InParameter,
  OutParameter,
  InOutParameter,
  Input,    // `attribute` and a fragment shader's `varying` too
  Output,   // a vertex shader's `varying` too
  Fetched,  // an `inout` fragment output
  Uniform,
  Buffer,
  Shared,
  Driver,  // a uniform that a pass added and the host sets: see driver_uniforms.h
};

enum class Interpolation : std::uint8_t { Unspecified, Smooth, Flat, NoPerspective };

// Qualifiers that are one keyword, present or not.
enum class Flag : std::uint8_t {
  Centroid,
  Sample,
  Patch,
  Invariant,
  Precise,
  Coherent,
  Volatile,
  Restrict,
  ReadOnly,
  WriteOnly,
  ConstParameter,
  Yuv,          // written inside layout()
  NonCoherent,  // written inside layout()
};
using Flags = EnumSet<Flag, std::uint16_t>;
inline constexpr Flags kMemoryFlags{Flag::Coherent, Flag::Volatile, Flag::Restrict, Flag::ReadOnly, Flag::WriteOnly};

// Shared and Packed blocks are laid out as Std140.
enum class Packing : std::uint8_t { Unspecified, Shared, Packed, Std140, Std430 };
enum class MatrixOrder : std::uint8_t { Unspecified, ColumnMajor, RowMajor };
enum class DepthLayout : std::uint8_t { Unspecified, Any, Greater, Less, Unchanged };
enum class ImageFormat : std::uint8_t {
  Unspecified,
  Rgba32f,
  Rgba16f,
  R32f,
  Rgba8,
  Rgba8Snorm,
  Rgba32i,
  Rgba16i,
  Rgba8i,
  R32i,
  Rgba32ui,
  Rgba16ui,
  Rgba8ui,
  R32ui,
};

inline constexpr std::int32_t kUnassigned = -1;

// As the author wrote them, except that a block has the packing in force, each field of a block has its matrix order
// and the block's flags and interpolation, and an atomic counter always has its offset.
struct Qualifiers {
  std::int32_t location = kUnassigned;
  std::int32_t binding = kUnassigned;
  std::int32_t offset = kUnassigned;  // in bytes: of an atomic counter, or of a field of a generated block
  std::int8_t index = kUnassigned;    // of a dual-source output
  Interpolation interpolation = Interpolation::Unspecified;
  Packing packing = Packing::Unspecified;
  MatrixOrder matrixOrder = MatrixOrder::Unspecified;
  ImageFormat format = ImageFormat::Unspecified;
  DepthLayout depth = DepthLayout::Unspecified;
  Flags flags{};
};

constexpr Scalar scalarOf(ImageFormat format) {
  if (format >= ImageFormat::Rgba32ui) return Scalar::Uint;
  return format >= ImageFormat::Rgba32i ? Scalar::Int : Scalar::Float;
}

// The words of GLSL. Each is empty for Unspecified.
std::string_view nameOf(Interpolation interpolation);
std::string_view nameOf(Flag flag);
std::string_view nameOf(Packing packing);
std::string_view nameOf(MatrixOrder order);
std::string_view nameOf(DepthLayout depth);
std::string_view nameOf(ImageFormat format);

}  // namespace refract
