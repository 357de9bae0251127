#include "core/ast/resources.h"

#include <algorithm>

namespace refract {
namespace {

void collectLeaves(const Type* type, OpaqueLeaf leaf, std::vector<OpaqueLeaf>& leaves) {
  if (!type->holdsOpaque) return;
  leaf.count *= static_cast<std::uint32_t>(type->flatLength());
  leaf.type = type->innermost();
  if (leaf.type->isOpaque()) {
    if (!leaves.empty()) leaf.firstBinding = leaves.back().firstBinding + leaves.back().count;
    leaves.push_back(std::move(leaf));
    return;
  }
  leaf.fields.push_back(0);
  for (const Field& field : leaf.type->structure->fields) {
    leaf.precision = field.precision;
    collectLeaves(field.type, leaf, leaves);
    ++leaf.fields.back();
  }
}

}  // namespace

ResourceClass resourceClassOf(const Variable& variable) {
  if (variable.isBlock())
    return variable.storage == Storage::Buffer ? ResourceClass::Storage : ResourceClass::UniformBuffer;
  const Type* type = variable.type->innermost();
  return type->isSampler() || type->isStruct() ? ResourceClass::Texture : ResourceClass::Storage;
}

std::vector<OpaqueLeaf> opaqueLeavesOf(const Variable& uniform) {
  std::vector<OpaqueLeaf> leaves;
  collectLeaves(uniform.type, {.fields = {}, .precision = uniform.precision}, leaves);
  return leaves;
}

bool isPerVertex(const Variable& variable, Stage stage) {
  if (variable.qualifiers.flags.has(Flag::Patch)) return false;
  if (variable.isBuiltin() && !variable.isBlock()) return false;
  if (variable.storage == Storage::Output) return stage == Stage::TessControl;
  return variable.storage == Storage::Input && stage > Stage::Vertex && stage < Stage::Fragment;
}

std::uint32_t locationCountOf(const Type* type) {
  constexpr std::uint64_t kHuge = 1U << 24;
  std::uint64_t count = type->columns;
  if (type->isArray()) count = std::uint64_t{type->length} * locationCountOf(type->element);
  if (type->isStruct()) {
    count = 0;
    for (const Field& field : type->structure->fields) count += locationCountOf(field.type);
  }
  return static_cast<std::uint32_t>(std::min(count, kHuge));
}

}  // namespace refract
