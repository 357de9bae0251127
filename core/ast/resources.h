#pragma once

#include <cstdint>
#include <vector>

#include "core/ast/symbols.h"

namespace refract {

// Resources are numbered apart in each class. The class is the descriptor set in SPIR-V and the register letter in
// HLSL; Slot::binding is the binding in one and the register number in the other.
enum class ResourceClass : std::uint8_t {
  UniformBuffer,    // set 0, `b`
  Texture,          // set 1, `t` and `s`
  Storage,          // set 2, `u`: storage blocks, images, atomic counter buffers, pixel local images
  InputAttachment,  // set 3: framebuffer fetch, numbered by output location
};

inline constexpr std::int32_t kDefaultUniformBinding = 0;
inline constexpr std::int32_t kDriverUniformBinding = 1;
inline constexpr std::int32_t kFirstUniformBlockBinding = 2;

// Of a block, or of an opaque variable or array.
ResourceClass resourceClassOf(const Variable& variable);

// An opaque member of a uniform, with all the array dimensions on the way to it flattened into one, outermost first.
// In `uniform struct { sampler2D a, b[3]; } s[2]` they are `a` (2 elements) and `b` (6), bound in that order from the
// uniform's own binding on. Only samplers can be members.
struct OpaqueLeaf {
  std::vector<std::uint32_t> fields;  // the path, by field index; empty if the uniform is opaque itself
  const Type* type = nullptr;
  Precision precision = Precision::None;
  std::uint32_t count = 1;
  std::uint32_t firstBinding = 0;  // counted from the uniform's
};
std::vector<OpaqueLeaf> opaqueLeavesOf(const Variable& uniform);

// Whether the outermost dimension of an input or output counts vertices.
bool isPerVertex(const Variable& variable, Stage stage);
// How many consecutive locations a value of this type takes: one for each vector or matrix column. Saturates.
std::uint32_t locationCountOf(const Type* type);

}  // namespace refract
