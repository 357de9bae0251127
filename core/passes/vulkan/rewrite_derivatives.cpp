// Keeps derivatives aligned with the window when the surface is rotated or flipped.
//   dFdx(e)  ->  windowDFdx(e)
//   float windowDFdx(float v) { float same = dFdx(v), other = dFdy(v); return (swap ? other : same) * signs.x; }
// The helper evaluates e once. It selects rather than sums, so an infinite slope along the other axis does no harm.

#include <map>

#include "core/ast/rewriter.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

const Function* declareWindowDerivative(Builder& b, const BuiltinCall& like) {
  const bool alongX = like.builtin() == Builtin::DFdx;
  const Variable* value = b.variable("value", like.type, like.precision, Storage::InParameter);
  const Variable* same = b.variable("same", like.type, like.precision);
  const Variable* other = b.variable("other", like.type, like.precision);
  const Function* helper = b.function(alongX ? "windowDFdx" : "windowDFdy", like.type, like.precision, {value});
  const Expr chosen = b.select(b.driverUniform(Driver::SwapXY), b.ref(other), b.ref(same));
  const Expr sign = b.swizzle(b.driverUniform(Driver::WindowSigns), alongX ? "x" : "y");
  b.declareGlobal(
      b.define(helper, b.block({b.declare(same, b.call(like.builtin(), {b.ref(value)})),
                                b.declare(other, b.call(alongX ? Builtin::DFdy : Builtin::DFdx, {b.ref(value)})),
                                b.returnValue(b.mul(chosen, sign))})));
  return helper;
}

const Program* rewriteDerivatives(const Program* program, PassContext& context) {
  Builder& b = context.b;
  std::map<std::tuple<Builtin, const Type*, Precision>, const Function*> helpers;
  return rewrite<BuiltinCall>(program, b, Trait::Derivative, [&](const BuiltinCall& call) -> Expr {
    if (call.builtin() != Builtin::DFdx && call.builtin() != Builtin::DFdy) return &call;
    const Function*& helper = helpers[{call.builtin(), call.type, call.precision}];
    if (!helper) helper = declareWindowDerivative(b, call);
    return b.call(helper, {call.arguments()[0]});
  });
}

}  // namespace

const Pass kRewriteDerivatives{
    .name = "rewrite-derivatives",
    .summary = "Keeps dFdx and dFdy aligned with the window when the surface is rotated or flipped.",
    .role = PassRole::Corrective,
    .stages = Stage::Fragment,
    .triggers = Trait::Derivative,
    .needs = Fact::ConstantGlobals,
    .run = rewriteDerivatives,
};

}  // namespace refract
