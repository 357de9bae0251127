#include "core/ast/type.h"

namespace refract {
namespace {

using enum Scalar;
using enum TextureShape;

constexpr Type basic(std::string_view name, Scalar scalar, std::uint8_t columns, std::uint8_t rows) {
  const TypeKind vectorOrScalar = rows > 1 ? TypeKind::Vector : TypeKind::Scalar;
  return {.kind = columns > 1 ? TypeKind::Matrix : vectorOrScalar,
          .scalar = scalar,
          .rows = rows,
          .columns = columns,
          .components = std::uint32_t{columns} * rows,
          .name = name};
}

constexpr Type opaque(TypeKind kind, std::string_view name, Scalar scalar, TextureShape shape, bool shadow = false) {
  return {.kind = kind, .scalar = scalar, .shape = shape, .shadow = shadow, .holdsOpaque = true, .name = name};
}
constexpr Type sampler(std::string_view name, Scalar scalar, TextureShape shape) {
  return opaque(TypeKind::Sampler, name, scalar, shape);
}
constexpr Type shadowSampler(std::string_view name, TextureShape shape) {
  return opaque(TypeKind::Sampler, name, Float, shape, true);
}
constexpr Type image(std::string_view name, Scalar scalar, TextureShape shape) {
  return opaque(TypeKind::Image, name, scalar, shape);
}
constexpr Type plane(std::string_view name, Scalar scalar) { return opaque(TypeKind::PixelLocal, name, scalar, Flat); }

constexpr std::array kTextureTypes{
    sampler("sampler2D", Float, Flat),
    sampler("isampler2D", Int, Flat),
    sampler("usampler2D", Uint, Flat),
    sampler("sampler3D", Float, Volume),
    sampler("isampler3D", Int, Volume),
    sampler("usampler3D", Uint, Volume),
    sampler("samplerCube", Float, Cube),
    sampler("isamplerCube", Int, Cube),
    sampler("usamplerCube", Uint, Cube),
    sampler("sampler2DArray", Float, FlatArray),
    sampler("isampler2DArray", Int, FlatArray),
    sampler("usampler2DArray", Uint, FlatArray),
    sampler("samplerCubeArray", Float, CubeArray),
    sampler("isamplerCubeArray", Int, CubeArray),
    sampler("usamplerCubeArray", Uint, CubeArray),
    sampler("samplerBuffer", Float, Buffer),
    sampler("isamplerBuffer", Int, Buffer),
    sampler("usamplerBuffer", Uint, Buffer),
    sampler("sampler2DMS", Float, Multisample),
    sampler("isampler2DMS", Int, Multisample),
    sampler("usampler2DMS", Uint, Multisample),
    sampler("sampler2DMSArray", Float, MultisampleArray),
    sampler("isampler2DMSArray", Int, MultisampleArray),
    sampler("usampler2DMSArray", Uint, MultisampleArray),
    shadowSampler("sampler2DShadow", Flat),
    shadowSampler("samplerCubeShadow", Cube),
    shadowSampler("sampler2DArrayShadow", FlatArray),
    shadowSampler("samplerCubeArrayShadow", CubeArray),
    sampler("sampler2DRect", Float, Rectangle),
    sampler("samplerExternalOES", Float, External),
    sampler("__samplerExternal2DY2YEXT", Float, ExternalYuv),
    sampler("samplerVideoWEBGL", Float, Video),
    image("image2D", Float, Flat),
    image("iimage2D", Int, Flat),
    image("uimage2D", Uint, Flat),
    image("image3D", Float, Volume),
    image("iimage3D", Int, Volume),
    image("uimage3D", Uint, Volume),
    image("imageCube", Float, Cube),
    image("iimageCube", Int, Cube),
    image("uimageCube", Uint, Cube),
    image("image2DArray", Float, FlatArray),
    image("iimage2DArray", Int, FlatArray),
    image("uimage2DArray", Uint, FlatArray),
    image("imageCubeArray", Float, CubeArray),
    image("iimageCubeArray", Int, CubeArray),
    image("uimageCubeArray", Uint, CubeArray),
    image("imageBuffer", Float, Buffer),
    image("iimageBuffer", Int, Buffer),
    image("uimageBuffer", Uint, Buffer),
    plane("pixelLocalANGLE", Float),
    plane("ipixelLocalANGLE", Int),
    plane("upixelLocalANGLE", Uint),
};

}  // namespace

constinit const std::array<Type, detail::kBasicTypeCount> detail::kBasicTypes{
    basic("float", Float, 1, 1),  basic("vec2", Float, 1, 2),   basic("vec3", Float, 1, 3),
    basic("vec4", Float, 1, 4),   basic("int", Int, 1, 1),      basic("ivec2", Int, 1, 2),
    basic("ivec3", Int, 1, 3),    basic("ivec4", Int, 1, 4),    basic("uint", Uint, 1, 1),
    basic("uvec2", Uint, 1, 2),   basic("uvec3", Uint, 1, 3),   basic("uvec4", Uint, 1, 4),
    basic("bool", Bool, 1, 1),    basic("bvec2", Bool, 1, 2),   basic("bvec3", Bool, 1, 3),
    basic("bvec4", Bool, 1, 4),   basic("mat2", Float, 2, 2),   basic("mat2x3", Float, 2, 3),
    basic("mat2x4", Float, 2, 4), basic("mat3x2", Float, 3, 2), basic("mat3", Float, 3, 3),
    basic("mat3x4", Float, 3, 4), basic("mat4x2", Float, 4, 2), basic("mat4x3", Float, 4, 3),
    basic("mat4", Float, 4, 4),
};

constinit const std::array<Type, 4> detail::kLoneTypes{
    Type{.kind = TypeKind::Error, .name = "<error>"},
    Type{.kind = TypeKind::Void, .name = "void"},
    opaque(TypeKind::AtomicCounter, "atomic_uint", Uint, Flat),
    Type{.kind = TypeKind::YuvStandard, .scalar = Int, .components = 1, .name = "yuvCscStandardEXT"},
};

std::span<const Type> allTextureTypes() { return kTextureTypes; }

const Type* textureType(TypeKind kind, Scalar scalar, TextureShape shape, bool shadow) {
  for (const Type& type : kTextureTypes)
    if (type.kind == kind && type.scalar == scalar && type.shape == shape && type.shadow == shadow) return &type;
  return nullptr;
}

std::string nameOf(const Type* type) {
  std::string name(type->innermost()->name);
  for (; type->isArray(); type = type->element) {
    name += '[';
    if (!type->isUnsizedArray()) name += std::to_string(type->length);
    name += ']';
  }
  return name;
}

std::string_view nameOf(Precision precision) {
  constexpr std::array kNames{"", "lowp", "mediump", "highp"};
  return kNames[static_cast<std::size_t>(precision)];
}

}  // namespace refract
