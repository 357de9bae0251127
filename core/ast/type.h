#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace refract {

struct Struct;

enum class Scalar : std::uint8_t { Float, Int, Uint, Bool };

// None is for what has no precision (bool, struct), and for literals, which take that of their surroundings.
enum class Precision : std::uint8_t { None, Low, Medium, High };

enum class TypeKind : std::uint8_t {
  Error,  // of an expression that has been reported already
  Void,
  Scalar,
  Vector,
  Matrix,
  Array,
  Struct,  // interface blocks too
  Sampler,
  Image,
  AtomicCounter,
  PixelLocal,
  YuvStandard,
};

enum class TextureShape : std::uint8_t {
  Flat,
  Volume,
  Cube,
  FlatArray,
  CubeArray,
  Buffer,
  Multisample,
  MultisampleArray,
  Rectangle,
  External,
  ExternalYuv,
  Video,
};

// Types are interned: two are the same exactly when their addresses are.
struct Type {
  static constexpr std::uint32_t kUnsized = 0;

  TypeKind kind = TypeKind::Error;
  Scalar scalar = Scalar::Float;  // of the components; for a sampler, image or plane, of what it returns
  std::uint8_t rows = 1;          // the size of a vector, or of a matrix's column
  std::uint8_t columns = 1;
  TextureShape shape = TextureShape::Flat;
  bool shadow = false;
  bool holdsOpaque = false;  // is, or has somewhere inside, a sampler, image, counter or plane
  bool holdsArray = false;
  std::uint32_t length = kUnsized;    // of an array
  std::uint32_t components = 0;       // scalars in all, saturating
  const Type* element = nullptr;      // of an array; `float[2][3]` is 2 of `float[3]`
  const Struct* structure = nullptr;  // of a struct or block
  std::string_view name{};            // empty for an array

  constexpr bool isError() const { return kind == TypeKind::Error; }
  constexpr bool isVoid() const { return kind == TypeKind::Void; }
  constexpr bool isScalar() const { return kind == TypeKind::Scalar; }
  constexpr bool isVector() const { return kind == TypeKind::Vector; }
  constexpr bool isMatrix() const { return kind == TypeKind::Matrix; }
  constexpr bool isArray() const { return kind == TypeKind::Array; }
  constexpr bool isStruct() const { return kind == TypeKind::Struct; }
  constexpr bool isSampler() const { return kind == TypeKind::Sampler; }
  constexpr bool isImage() const { return kind == TypeKind::Image; }
  constexpr bool isOpaque() const { return kind >= TypeKind::Sampler && kind <= TypeKind::PixelLocal; }
  constexpr bool isUnsizedArray() const { return isArray() && length == kUnsized; }
  // A scalar, vector or matrix.
  constexpr bool isBasic() const { return kind >= TypeKind::Scalar && kind <= TypeKind::Matrix; }
  constexpr bool isBasic(Scalar of) const { return isBasic() && scalar == of; }
  constexpr bool isInteger() const { return isBasic(Scalar::Int) || isBasic(Scalar::Uint); }

  // Without any of its array dimensions.
  constexpr const Type* innermost() const { return isArray() ? element->innermost() : this; }
  // The product of its array dimensions; 1 if it has none.
  constexpr std::uint64_t flatLength() const { return isArray() ? length * element->flatLength() : 1; }
  constexpr bool takesPrecision() const {
    const Type* base = innermost();
    return base->isOpaque() || (base->isBasic() && base->scalar != Scalar::Bool);
  }
};

namespace detail {
inline constexpr std::size_t kBasicTypeCount = 25;
extern const std::array<Type, kBasicTypeCount> kBasicTypes;
extern const std::array<Type, 4> kLoneTypes;
}  // namespace detail

// A size of 1 gives the scalar.
constexpr const Type* vectorType(Scalar scalar, unsigned size) {
  return &detail::kBasicTypes[static_cast<unsigned>(scalar) * 4 + size - 1];
}
constexpr const Type* scalarType(Scalar scalar) { return vectorType(scalar, 1); }
constexpr const Type* matrixType(unsigned columns, unsigned rows) {
  return &detail::kBasicTypes[16 + (columns - 2) * 3 + rows - 2];
}
constexpr const Type* basicType(Scalar scalar, unsigned columns, unsigned rows) {
  return columns == 1 ? vectorType(scalar, rows) : matrixType(columns, rows);
}
// The same scalar or vector with other components.
constexpr const Type* withScalar(const Type* type, Scalar scalar) {
  return basicType(scalar, type->columns, type->rows);
}
// What indexing gives: an element, a column or a component.
constexpr const Type* indexedType(const Type* type) {
  return type->isArray() ? type->element : vectorType(type->scalar, type->isMatrix() ? type->rows : 1);
}
// How many values an index can select among; kUnsized for a runtime-sized array.
constexpr std::uint32_t indexCount(const Type* type) {
  if (type->isArray()) return type->length;
  return type->isMatrix() ? type->columns : type->rows;
}

inline constexpr const Type* kErrorType = detail::kLoneTypes.data();
inline constexpr const Type* kVoid = &detail::kLoneTypes[1];
inline constexpr const Type* kAtomicCounter = &detail::kLoneTypes[2];
inline constexpr const Type* kYuvStandard = &detail::kLoneTypes[3];
inline constexpr const Type* kFloat = scalarType(Scalar::Float);
inline constexpr const Type* kInt = scalarType(Scalar::Int);
inline constexpr const Type* kUint = scalarType(Scalar::Uint);
inline constexpr const Type* kBool = scalarType(Scalar::Bool);
inline constexpr const Type* kVec2 = vectorType(Scalar::Float, 2);
inline constexpr const Type* kVec3 = vectorType(Scalar::Float, 3);
inline constexpr const Type* kVec4 = vectorType(Scalar::Float, 4);

std::span<const Type> allTextureTypes();  // samplers, images and pixel local planes
// Null where the language has no such type.
const Type* textureType(TypeKind kind, Scalar scalar, TextureShape shape, bool shadow = false);

constexpr bool isLayered(TextureShape shape) {
  using enum TextureShape;
  return shape == FlatArray || shape == CubeArray || shape == MultisampleArray;
}
constexpr bool isCube(TextureShape shape) { return shape == TextureShape::Cube || shape == TextureShape::CubeArray; }
constexpr bool isMultisample(TextureShape shape) {
  return shape == TextureShape::Multisample || shape == TextureShape::MultisampleArray;
}
// Of a sampling coordinate, without layer, depth reference or projection.
constexpr unsigned dimensionsOf(TextureShape shape) {
  if (shape == TextureShape::Buffer) return 1;
  return shape == TextureShape::Volume || isCube(shape) ? 3 : 2;
}

std::string nameOf(const Type* type);  // as GLSL writes it: "vec3[2]"
std::string_view nameOf(Precision precision);

}  // namespace refract
