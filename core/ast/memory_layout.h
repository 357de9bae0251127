#pragma once

#include <cstdint>
#include <vector>

#include "core/ast/symbols.h"

namespace refract {

struct LayoutRules {
  bool std430 = false;
  bool rowMajor = false;

  static LayoutRules of(const Variable& block) { return {block.qualifiers.packing == Packing::Std430, false}; }
  // Inside a field, which may have a matrix order of its own.
  LayoutRules within(const Field& field) const {
    const MatrixOrder order = field.qualifiers.matrixOrder;
    return {std430, order == MatrixOrder::Unspecified ? rowMajor : order == MatrixOrder::RowMajor};
  }
  bool operator==(const LayoutRules&) const = default;
};

// Loose uniforms lie in one block, each on a multiple of 16 bytes and laid out inside by these rules.
inline constexpr LayoutRules kDefaultUniformRules{};
inline constexpr LayoutRules kHlslDefaultUniformRules{.rowMajor = true};

// In bytes. A bool takes 4; what is opaque takes none; a runtime-sized array counts as empty. Sizes saturate.
struct MemoryLayout {
  std::uint64_t size = 0;
  std::uint64_t alignment = 1;
  std::uint64_t arrayStride = 0;   // of the outermost dimension
  std::uint64_t matrixStride = 0;  // of a matrix, or an array of them
};

MemoryLayout layoutOf(const Type* type, LayoutRules rules);
// A field with an `offset` qualifier lies there.
std::vector<std::uint64_t> fieldOffsetsOf(const Struct& structure, LayoutRules rules);

constexpr std::uint64_t roundUp(std::uint64_t value, std::uint64_t multiple) {
  return (value + multiple - 1) / multiple * multiple;
}

}  // namespace refract
