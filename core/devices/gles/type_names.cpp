#include "core/devices/gles/type_names.h"

namespace refract::gles {
namespace {

// By Scalar, then size.
constexpr std::array<std::array<GLenum, 4>, 4> kVectors{{
    {GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4},
    {GL_INT, GL_INT_VEC2, GL_INT_VEC3, GL_INT_VEC4},
    {GL_UNSIGNED_INT, GL_UNSIGNED_INT_VEC2, GL_UNSIGNED_INT_VEC3, GL_UNSIGNED_INT_VEC4},
    {GL_BOOL, GL_BOOL_VEC2, GL_BOOL_VEC3, GL_BOOL_VEC4},
}};

// By columns, then rows.
constexpr std::array<std::array<GLenum, 3>, 3> kMatrices{{
    {GL_FLOAT_MAT2, GL_FLOAT_MAT2x3, GL_FLOAT_MAT2x4},
    {GL_FLOAT_MAT3x2, GL_FLOAT_MAT3, GL_FLOAT_MAT3x4},
    {GL_FLOAT_MAT4x2, GL_FLOAT_MAT4x3, GL_FLOAT_MAT4},
}};

struct ShapeNames {
  TextureShape shape;
  std::array<GLenum, 3> samplers;  // by Scalar
  GLenum shadow;
  std::array<GLenum, 3> images;
};

constexpr auto kShapes = std::to_array<ShapeNames>({
    {TextureShape::Flat,
     {GL_SAMPLER_2D, GL_INT_SAMPLER_2D, GL_UNSIGNED_INT_SAMPLER_2D},
     GL_SAMPLER_2D_SHADOW,
     {GL_IMAGE_2D, GL_INT_IMAGE_2D, GL_UNSIGNED_INT_IMAGE_2D}},
    {TextureShape::Volume,
     {GL_SAMPLER_3D, GL_INT_SAMPLER_3D, GL_UNSIGNED_INT_SAMPLER_3D},
     GL_NONE,
     {GL_IMAGE_3D, GL_INT_IMAGE_3D, GL_UNSIGNED_INT_IMAGE_3D}},
    {TextureShape::Cube,
     {GL_SAMPLER_CUBE, GL_INT_SAMPLER_CUBE, GL_UNSIGNED_INT_SAMPLER_CUBE},
     GL_SAMPLER_CUBE_SHADOW,
     {GL_IMAGE_CUBE, GL_INT_IMAGE_CUBE, GL_UNSIGNED_INT_IMAGE_CUBE}},
    {TextureShape::FlatArray,
     {GL_SAMPLER_2D_ARRAY, GL_INT_SAMPLER_2D_ARRAY, GL_UNSIGNED_INT_SAMPLER_2D_ARRAY},
     GL_SAMPLER_2D_ARRAY_SHADOW,
     {GL_IMAGE_2D_ARRAY, GL_INT_IMAGE_2D_ARRAY, GL_UNSIGNED_INT_IMAGE_2D_ARRAY}},
    {TextureShape::CubeArray,
     {GL_SAMPLER_CUBE_MAP_ARRAY, GL_INT_SAMPLER_CUBE_MAP_ARRAY, GL_UNSIGNED_INT_SAMPLER_CUBE_MAP_ARRAY},
     GL_SAMPLER_CUBE_MAP_ARRAY_SHADOW,
     {GL_IMAGE_CUBE_MAP_ARRAY, GL_INT_IMAGE_CUBE_MAP_ARRAY, GL_UNSIGNED_INT_IMAGE_CUBE_MAP_ARRAY}},
    {TextureShape::Buffer,
     {GL_SAMPLER_BUFFER, GL_INT_SAMPLER_BUFFER, GL_UNSIGNED_INT_SAMPLER_BUFFER},
     GL_NONE,
     {GL_IMAGE_BUFFER, GL_INT_IMAGE_BUFFER, GL_UNSIGNED_INT_IMAGE_BUFFER}},
    {TextureShape::Multisample,
     {GL_SAMPLER_2D_MULTISAMPLE, GL_INT_SAMPLER_2D_MULTISAMPLE, GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE},
     GL_NONE,
     {}},
    {TextureShape::MultisampleArray,
     {GL_SAMPLER_2D_MULTISAMPLE_ARRAY, GL_INT_SAMPLER_2D_MULTISAMPLE_ARRAY,
      GL_UNSIGNED_INT_SAMPLER_2D_MULTISAMPLE_ARRAY},
     GL_NONE,
     {}},
    {TextureShape::Rectangle, {GL_SAMPLER_2D_RECT}, GL_NONE, {}},
    {TextureShape::External, {GL_SAMPLER_EXTERNAL_OES}, GL_NONE, {}},
});

}  // namespace

const Type* typeNamedBy(GLenum name) {
  for (unsigned scalar = 0; scalar < 4; ++scalar)
    for (unsigned size = 1; size <= 4; ++size)
      if (kVectors[scalar][size - 1] == name) return vectorType(static_cast<Scalar>(scalar), size);
  for (unsigned columns = 2; columns <= 4; ++columns)
    for (unsigned rows = 2; rows <= 4; ++rows)
      if (kMatrices[columns - 2][rows - 2] == name) return matrixType(columns, rows);
  for (const ShapeNames& names : kShapes) {
    if (names.shadow == name) return textureType(TypeKind::Sampler, Scalar::Float, names.shape, true);
    for (unsigned scalar = 0; scalar < 3; ++scalar) {
      if (names.samplers[scalar] == name)
        return textureType(TypeKind::Sampler, static_cast<Scalar>(scalar), names.shape);
      if (names.images[scalar] == name) return textureType(TypeKind::Image, static_cast<Scalar>(scalar), names.shape);
    }
  }
  return name == GL_UNSIGNED_INT_ATOMIC_COUNTER ? kAtomicCounter : nullptr;
}

}  // namespace refract::gles
