#include "core/render/block_values.h"

#include <algorithm>
#include <bit>

namespace refract {
namespace {

std::size_t wordIndexOf(std::size_t component, const Type* type, const Placement& placement) {
  const std::size_t element = component / type->components;
  const std::size_t column = component % type->components / type->rows;
  const std::size_t row = component % type->rows;
  const bool byRow = placement.rowMajor && type->isMatrix();
  const std::size_t vector =
      placement.offset + element * placement.arrayStride + (byRow ? row : column) * placement.matrixStride;
  return vector / sizeof(std::uint32_t) + (byRow ? column : row);
}

}  // namespace

std::string elementName(const std::string& name, bool isArray, std::uint32_t element) {
  return isArray ? fmt::format("{}[{}]", name, element) : name;
}

std::uint32_t wordOf(double component, Scalar scalar) {
  if (scalar == Scalar::Float) return std::bit_cast<std::uint32_t>(static_cast<float>(component));
  if (scalar == Scalar::Bool) return component != 0;
  // Integers wrap, so that -1 and 4294967295 are the same bits for either type.
  constexpr double kRange = 1e18;
  return static_cast<std::uint32_t>(static_cast<std::int64_t>(std::min(kRange, std::max(-kRange, component))));
}

double componentOf(std::uint32_t word, Scalar scalar) {
  switch (scalar) {
    case Scalar::Float: return std::bit_cast<float>(word);
    case Scalar::Int: return static_cast<std::int32_t>(word);
    case Scalar::Uint: return word;
    case Scalar::Bool: break;
  }
  return word != 0;
}

void writeMember(std::span<std::uint32_t> block, const Type* type, const Placement& placement,
                 std::span<const double> components) {
  for (std::size_t i = 0; i < components.size(); ++i) {
    const std::size_t word = wordIndexOf(i, type, placement);
    if (word >= block.size()) return;
    block[word] = wordOf(components[i], type->scalar);
  }
}

std::vector<double> readMember(std::span<const std::uint32_t> block, const ReflectedValue& member) {
  const bool runsToTheEnd = member.count == 0 && member.placement.arrayStride != 0;
  std::vector<double> components;
  for (std::size_t i = 0; runsToTheEnd || i < std::size_t{std::max(member.count, 1U)} * member.type->components; ++i) {
    const std::size_t word = wordIndexOf(i, member.type, member.placement);
    if (word >= block.size()) break;
    components.push_back(componentOf(block[word], member.type->scalar));
  }
  return components;
}

}  // namespace refract
