// Drivers on macOS ran the right side of && and || whatever the left gave.
//   a && b  ->  a ? b : false        a || b  ->  a ? true : b

#include "core/ast/rewriter.h"
#include "core/passes/common/common_passes.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

const Program* shortCircuitToTernary(const Program* program, PassContext& context) {
  Builder& b = context.b;
  program = rewrite<Binary>(program, b, Trait::ShortCircuit, [&](const Binary& binary) -> Expr {
    if (binary.op == BinaryOp::And) return b.select(binary.left(), binary.right(), b.literal(false));
    return binary.op == BinaryOp::Or ? b.select(binary.left(), b.literal(true), binary.right()) : &binary;
  });
  // A left side may be constant, and the right side that folding drops may hold a function's only call.
  return kPruneUnusedFunctions.run(kFoldExpressions.run(program, context), context);
}

}  // namespace

const Pass kShortCircuitToTernary{
    .name = "short-circuit-to-ternary",
    .summary = "Writes && and || as ?:, which every driver evaluates lazily.",
    .role = PassRole::Workaround,
    .triggers = Trait::ShortCircuit,
    .needs = Fact::ConstantGlobals,
    .run = shortCircuitToTernary,
};

}  // namespace refract
