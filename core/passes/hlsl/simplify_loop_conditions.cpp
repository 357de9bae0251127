// A loop's header has no room for the statements that later passes make of some expressions.
//   while (p ? a : b) B       ->  while (true) { if (!(p ? a : b)) break; B }
//   for (; c; i++, j++) B     ->  for (bool again = false; ; again = true) { if (again) i++, j++; if (!c) break; B }

#include "core/ast/hoist.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

bool willBecomeStatements(const Node& part) {
  // The writer may need a loop to zero an array.
  if (part.is<Declaration>() && part.cast<Declaration>().declarators()[0]->variable->type->isArray()) return true;
  if (part.holds({Trait::Comma, traitOf(NodeKind::Conditional), Trait::ArrayValue})) return true;
  return part.hasSideEffects() &&
         part.holds({Trait::ShortCircuit, Trait::DynamicComponentIndex, Trait::BufferUse, Trait::MemoryBuiltin});
}

const Program* simplifyLoopConditions(const Program* program, PassContext& context) {
  const auto moves = [](const Node& part) { return willBecomeStatements(part); };
  return rewrite<Loop>(program, context.b, [&](const Loop& loop) { return openLoopHeader(loop, context.b, moves); });
}

}  // namespace

const Pass kSimplifyLoopConditions{
    .name = "simplify-loop-conditions",
    .summary = "Moves complicated parts of a loop's header into its body, where they can become statements.",
    .triggers = traitOf(NodeKind::Loop),
    .needs = Fact::SingleDeclarators,
    .run = simplifyLoopConditions,
};

}  // namespace refract
