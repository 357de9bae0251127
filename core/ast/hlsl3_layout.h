#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "core/ast/symbols.h"

// In HLSL 3.0 every scalar, vector and matrix row has a `c` register of its own, and holds floats. The linker leaves
// each uniform room for that, so it starts at the same register as in the later models, after the driver's.
namespace refract {

inline constexpr std::uint32_t kFirstHlsl3UniformRegister = 3;

constexpr std::uint32_t hlsl3RegisterAt(std::uint32_t hlslOffset) {
  return kFirstHlsl3UniformRegister + hlslOffset / 16;
}

// Saturates.
inline std::uint64_t hlsl3RegisterCountOf(const Type* type) {
  std::uint64_t count = type->isMatrix() ? type->rows : type->isBasic();
  if (type->isArray()) count = type->length * hlsl3RegisterCountOf(type->element);
  if (type->isStruct())
    for (const Field& field : type->structure->fields) count += hlsl3RegisterCountOf(field.type);
  return std::min<std::uint64_t>(count, std::numeric_limits<std::uint32_t>::max());
}

}  // namespace refract
