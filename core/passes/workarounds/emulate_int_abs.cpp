// Intel's macOS drivers get the absolute value of an int wrong.
//   abs(i)  ->  i * sign(i)

#include "core/passes/idioms.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

const Program* emulateIntAbs(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return replaceCalls(program, b, Builtin::Abs, [&](const BuiltinCall& call) -> Expr {
    if (call.type != kInt) return &call;
    return reuse(b, call.arguments()[0], [&](Expr i) { return b.mul(i, b.call(Builtin::Sign, {i})); });
  });
}

}  // namespace

const Pass kEmulateIntAbs{
    .name = "emulate-int-abs",
    .summary = "Computes abs() of a scalar int by sign().",
    .role = PassRole::Workaround,
    .stages = Stage::Vertex,
    .triggers = traitOf(NodeKind::BuiltinCall),
    .needs = Fact::ConstantGlobals,
    .run = emulateIntAbs,
};

}  // namespace refract
