// Every member of a std140 or shared block must be reported as active, but some drivers drop blocks that go unused.
//   uniform B { float a; vec2 b; };  ->  ... void main() { a; b; ... }

#include "core/ast/edit.h"
#include "core/ast/walk.h"
#include "core/passes/essl/essl_passes.h"

namespace refract {
namespace {

const Program* useUnusedBlockFields(const Program* program, PassContext& context) {
  Builder& b = context.b;
  std::vector<bool> used(program->symbolCount);
  forEach<VariableRef>(program, Trait::UniformUse,
                       [&](const VariableRef& reference) { used[reference.variable->id] = true; });
  std::vector<Stmt> mentions;
  program->forEachGlobal([&](const Variable& block) {
    if (block.storage != Storage::Uniform || !block.isBlock() || used[block.id] ||
        block.qualifiers.packing == Packing::Packed)
      return;
    b.at(block.span);
    for (std::int32_t i = 0; std::cmp_less(i, block.type->isArray() ? block.type->length : 1); ++i) {
      const Expr instance = block.type->isArray() ? b.index(b.ref(&block), b.literal(i)) : b.ref(&block);
      for (std::uint32_t field = 0; field < block.type->innermost()->structure->fields.size(); ++field)
        mentions.push_back(b.statement(b.field(instance, field)));
    }
  });
  return runAtStart(program, b, mentions);
}

}  // namespace

const Pass kUseUnusedBlockFields{
    .name = "use-unused-block-fields",
    .summary = "Mentions each member of an unused std140 or shared uniform block in main.",
    .role = PassRole::Workaround,
    .skipReason = [](const ShaderInfo& info, Target, const TargetOptions&) -> std::string_view {
      return info.version > 100 ? "" : "ESSL 1.00 has no blocks";
    },
    .run = useUnusedBlockFields,
};

}  // namespace refract
