// HLSL evaluates every operand of &&, || and ?:.
//   y = p && f();       ->  bool t = p; if (t) t = f(); y = t;
//   y = 2 * (p ? a : b) ->  int t; if (p) t = a; else t = b; y = 2 * t;

#include "core/ast/hoist.h"
#include "core/passes/hlsl/conditional_effects.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

constexpr Traits kConditionalOperands{Trait::ShortCircuit, traitOf(NodeKind::Conditional)};

const Program* unfoldShortCircuitToIf(const Program* program, PassContext& context) {
  return hoist(program, context.b, kConditionalOperands, [](const Expression& expression, Use) {
    return expression.is<Conditional>() || guardsEffects(expression);
  });
}

}  // namespace

const Pass kUnfoldShortCircuitToIf{
    .name = "unfold-short-circuit-to-if",
    .summary = "Turns ?:, and && and || that guard side effects, into ifs, since HLSL evaluates every operand.",
    .role = PassRole::Corrective,
    .triggers = kConditionalOperands,
    .needs = {Fact::Folded, Fact::ConstantGlobals},
    .gives = Fact::NoConditionalEffects,
    .run = unfoldShortCircuitToIf,
};

}  // namespace refract
