// Drops the functions that main never reaches, with their prototypes.
//   float unused(); float unused() { ... } void main() {}  ->  void main() {}

#include "core/ast/call_graph.h"
#include "core/passes/common/common_passes.h"

namespace refract {
namespace {

const Program* pruneUnusedFunctions(const Program* program, PassContext& context) {
  const std::vector<bool> reached = functionsReachedFromMain(*program);
  std::vector<Stmt> items = program->items().toVector();
  const std::size_t dropped = std::erase_if(items, [&](Stmt item) {
    if (const auto* prototype = item->as<Prototype>()) return !reached[prototype->function->id];
    return item->is<FunctionDefinition>() && !reached[item->cast<FunctionDefinition>().function->id];
  });
  return dropped == 0 ? program : context.b.at(program->span).program(program->info, items);
}

}  // namespace

const Pass kPruneUnusedFunctions{
    .name = "prune-unused-functions",
    .summary = "Drops the functions that main never reaches.",
    .needs = Fact::ConstantGlobals,
    .gives = Fact::OnlyUsedFunctions,
    .run = pruneUnusedFunctions,
};

}  // namespace refract
