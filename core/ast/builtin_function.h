#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "core/ast/extension.h"
#include "core/ast/type.h"
#include "core/base/list_ref.h"

namespace refract {

// What a built-in function does, under whichever name: `texture2D` and `textureCube` are both Texture.
// clang-format off
enum class Builtin : std::uint8_t {
  // Pure: constant when their arguments are.
  Radians, Degrees, Sin, Cos, Tan, Asin, Acos, Atan, Atan2, Sinh, Cosh, Tanh, Asinh, Acosh, Atanh,
  Pow, Exp, Log, Exp2, Log2, Sqrt, InverseSqrt,
  Abs, Sign, Floor, Trunc, Round, RoundEven, Ceil, Fract, Mod, Min, Max, Clamp, Mix, MixSelect, Step, SmoothStep,
  IsNan, IsInf, FloatBitsToInt, FloatBitsToUint, IntBitsToFloat, UintBitsToFloat, Fma, Ldexp,
  PackSnorm2x16, PackUnorm2x16, PackHalf2x16, PackSnorm4x8, PackUnorm4x8,
  UnpackSnorm2x16, UnpackUnorm2x16, UnpackHalf2x16, UnpackSnorm4x8, UnpackUnorm4x8,
  Length, Distance, Dot, Cross, Normalize, FaceForward, Reflect, Refract,
  MatrixCompMult, OuterProduct, Transpose, Determinant, Inverse,
  LessThan, LessThanEqual, GreaterThan, GreaterThanEqual, Equal, NotEqual, Any, All, Not,
  BitfieldExtract, BitfieldInsert, BitfieldReverse, BitCount, FindLsb, FindMsb,
  // These read something besides their arguments.
  RgbToYuv, YuvToRgb,
  DFdx, DFdy, Fwidth, InterpolateAtCentroid, InterpolateAtSample, InterpolateAtOffset,
  TextureSize, TextureQueryLod,
  Texture, TextureProj, TextureLod, TextureOffset, TextureProjOffset, TextureLodOffset, TextureProjLod,
  TextureProjLodOffset, TextureGrad, TextureGradOffset, TextureProjGrad, TextureProjGradOffset,
  TexelFetch, TexelFetchOffset, TextureGather, TextureGatherOffset, TextureGatherOffsets,
  ImageSize, ImageLoad, PixelLocalLoad, AtomicCounter,
  // These have side effects.
  Modf, Frexp, UaddCarry, UsubBorrow, UmulExtended, ImulExtended,
  ImageStore, PixelLocalStore, AtomicCounterIncrement, AtomicCounterDecrement,
  AtomicAdd, AtomicMin, AtomicMax, AtomicAnd, AtomicOr, AtomicXor, AtomicExchange, AtomicCompSwap,
  ImageAtomicAdd, ImageAtomicMin, ImageAtomicMax, ImageAtomicAnd, ImageAtomicOr, ImageAtomicXor, ImageAtomicExchange,
  ImageAtomicCompSwap,
  Barrier, MemoryBarrier, MemoryBarrierAtomicCounter, MemoryBarrierBuffer, MemoryBarrierImage, MemoryBarrierShared,
  GroupMemoryBarrier, EmitVertex, EndPrimitive,
  // Only passes call these.
  BeginInterlock, EndInterlock,
};
// clang-format on

constexpr bool isPure(Builtin builtin) { return builtin <= Builtin::FindMsb; }
constexpr bool hasSideEffects(Builtin builtin) { return builtin >= Builtin::Modf; }
constexpr bool isDerivative(Builtin builtin) { return builtin >= Builtin::DFdx && builtin <= Builtin::Fwidth; }
constexpr bool isInterpolation(Builtin builtin) {
  return builtin >= Builtin::InterpolateAtCentroid && builtin <= Builtin::InterpolateAtOffset;
}
constexpr bool isTextureLookup(Builtin builtin) {
  return builtin >= Builtin::Texture && builtin <= Builtin::TextureGatherOffsets;
}
constexpr bool isMemoryAtomic(Builtin builtin) {
  return builtin >= Builtin::AtomicAdd && builtin <= Builtin::AtomicCompSwap;
}
constexpr bool isImageAtomic(Builtin builtin) {
  return builtin >= Builtin::ImageAtomicAdd && builtin <= Builtin::ImageAtomicCompSwap;
}
// In a fragment shader these choose their level from derivatives.
constexpr bool hasImplicitLod(Builtin builtin) {
  using enum Builtin;
  return builtin == Texture || builtin == TextureProj || builtin == TextureOffset || builtin == TextureProjOffset ||
         builtin == TextureQueryLod;
}

// A parameter or result as the specification writes it: one type, or a family such as genType or gsampler2D.
struct TypePattern {
  // Sizes beyond the plain 1 to 4. Within an overload each letter stands for one number.
  static constexpr std::uint8_t kOneToFourN = 5;
  static constexpr std::uint8_t kTwoToFourN = 6;
  static constexpr std::uint8_t kTwoToFourM = 7;

  TypeKind kind = TypeKind::Void;  // Vector stands for scalars and matrices too
  Scalar scalar = Scalar::Float;
  bool anyScalar = false;  // the specification's `g`: float, int or uint
  std::uint8_t rows = 1;
  std::uint8_t columns = 1;
  TextureShape shape = TextureShape::Flat;
  bool shadow = false;
  bool written = false;     // `out`, or the memory of an atomic function
  std::uint8_t length = 0;  // if an array
};

struct Overload {
  static constexpr std::size_t kMaxParameters = 5;

  std::string_view name;
  Builtin builtin = Builtin::Radians;
  std::uint8_t parameterCount = 0;
  TypePattern result;
  std::array<TypePattern, kMaxParameters> parameters{};
  Availability availability;
};

// An overload with its families settled.
struct Signature {
  const Type* result = nullptr;
  std::array<const Type*, Overload::kMaxParameters> parameters{};
};

// Overloads of one name are adjacent.
std::span<const Overload> allOverloads();
std::span<const Overload* const> overloadsOf(Builtin builtin);

// Whether EXT_shader_implicit_conversions turns `from` into the different type `to`.
bool convertsImplicitly(const Type* from, const Type* to);
std::optional<Signature> match(const Overload& overload, ListRef<const Type*> arguments, bool withConversions = false);
std::string describe(const Overload& overload);  // "genType mix(genType, genType, float)"

}  // namespace refract
