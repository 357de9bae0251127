// Turns an offset along the window's axes into one along the image's.
//   interpolateAtOffset(v, o)  ->  interpolateAtOffset(v, (t = o, (swap ? t.yx : t) * positionSigns))

#include "core/ast/rewriter.h"
#include "core/passes/vulkan/orientation.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

const Program* rewriteInterpolateAtOffset(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return rewrite<BuiltinCall>(program, b, Trait::Derivative, [&](const BuiltinCall& call) -> Expr {
    if (call.builtin() != Builtin::InterpolateAtOffset) return &call;
    const Expr offset = b.let(call.arguments()[1], [&](Expr inWindow) {
      return b.mul(swappedIfTurned(b, inWindow), b.driverUniform(Driver::PositionSigns));
    });
    return b.call(*call.overload, call.type, {call.arguments()[0], offset});
  });
}

}  // namespace

const Pass kRewriteInterpolateAtOffset{
    .name = "rewrite-interpolate-at-offset",
    .summary =
        "Keeps the offset of interpolateAtOffset aligned with the window when the surface is rotated or flipped.",
    .role = PassRole::Corrective,
    .stages = Stage::Fragment,
    .triggers = Trait::Derivative,
    .needs = Fact::ConstantGlobals,
    .run = rewriteInterpolateAtOffset,
};

}  // namespace refract
