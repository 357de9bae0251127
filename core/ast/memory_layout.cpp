#include "core/ast/memory_layout.h"

#include <algorithm>

namespace refract {
namespace {

constexpr std::uint64_t kScalarSize = 4;
constexpr std::uint64_t kRegisterSize = 16;
// Beyond every limit, yet any array length times it still fits.
constexpr std::uint64_t kHuge = std::uint64_t{1} << 32;

MemoryLayout vectorLayout(unsigned size) { return {size * kScalarSize, (size == 3 ? 4 : size) * kScalarSize}; }

MemoryLayout arrayLayout(MemoryLayout element, std::uint64_t length, LayoutRules rules) {
  if (element.size == 0) return {};
  const std::uint64_t alignment = rules.std430 ? element.alignment : kRegisterSize;
  const std::uint64_t stride = roundUp(element.size, alignment);
  return {std::min(stride * length, kHuge), alignment, stride, element.matrixStride};
}

MemoryLayout structLayout(const Struct& structure, LayoutRules rules, std::vector<std::uint64_t>* offsets) {
  MemoryLayout layout{.alignment = rules.std430 ? kScalarSize : kRegisterSize};
  for (const Field& field : structure.fields) {
    const MemoryLayout inner = layoutOf(field.type, rules.within(field));
    const std::uint64_t offset = field.qualifiers.offset == kUnassigned
                                     ? roundUp(layout.size, inner.alignment)
                                     : static_cast<std::uint64_t>(field.qualifiers.offset);
    if (offsets) offsets->push_back(offset);
    layout.size = std::min(std::max(layout.size, offset + inner.size), kHuge);
    layout.alignment = std::max(layout.alignment, inner.alignment);
  }
  layout.size = roundUp(layout.size, layout.alignment);
  return layout.size == 0 ? MemoryLayout{} : layout;
}

}  // namespace

MemoryLayout layoutOf(const Type* type, LayoutRules rules) {
  if (type->isArray()) return arrayLayout(layoutOf(type->element, rules), type->length, rules);
  if (type->isStruct()) return structLayout(*type->structure, rules, nullptr);
  if (type->isMatrix()) {
    const MemoryLayout vectors = rules.rowMajor ? arrayLayout(vectorLayout(type->columns), type->rows, rules)
                                                : arrayLayout(vectorLayout(type->rows), type->columns, rules);
    return {vectors.size, vectors.alignment, 0, vectors.arrayStride};
  }
  return type->components == 0 ? MemoryLayout{} : vectorLayout(type->rows);
}

std::vector<std::uint64_t> fieldOffsetsOf(const Struct& structure, LayoutRules rules) {
  std::vector<std::uint64_t> offsets;
  structLayout(structure, rules, &offsets);
  return offsets;
}

}  // namespace refract
