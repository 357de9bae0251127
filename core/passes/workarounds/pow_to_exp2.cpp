// One NVIDIA driver crashed on a constant exponent.
//   pow(x, k)  ->  exp2(k * log2(x))

#include "core/passes/idioms.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

const Program* powToExp2(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return replaceCalls(program, b, Builtin::Pow, [&](const BuiltinCall& call) -> Expr {
    const Expr exponent = call.arguments()[1];
    if (!exponent->constant) return &call;
    const Expr base = atPrecision(b, call.arguments()[0], call.precision);
    return b.call(Builtin::Exp2, {b.mul(exponent, b.call(Builtin::Log2, {base}))});
  });
}

}  // namespace

const Pass kPowToExp2{
    .name = "pow-to-exp2",
    .summary = "Computes pow() with a constant exponent by exp2() and log2().",
    .role = PassRole::Workaround,
    .triggers = traitOf(NodeKind::BuiltinCall),
    .needs = Fact::ConstantGlobals,
    .run = powToExp2,
};

}  // namespace refract
