// Some NVIDIA drivers get the two-argument arc tangent wrong.
//   atan(y, x)  ->  emu_atan(y, x), which puts atan(y / x) in the right quadrant

#include <numbers>

#include "core/passes/workarounds/emulated_builtin.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

const Program* emulateAtan2(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return emulateByComponent(program, b, Builtin::Atan2, {"y", "x"}, [&](std::span<const Expr> arguments) {
    constexpr float kPi = std::numbers::pi_v<float>;
    const Expr y = arguments[0];
    const Expr x = arguments[1];
    const Expr zero = b.literal(0.0F);
    const Expr angle = b.call(Builtin::Atan, {b.div(y, x)});
    const Expr halfTurn = b.select(b.binary(BinaryOp::GreaterEqual, y, zero), b.literal(kPi), b.literal(-kPi));
    return b.block({b.ifElse(b.binary(BinaryOp::Greater, x, zero), b.returnValue(angle)),
                    b.ifElse(b.binary(BinaryOp::Less, x, zero), b.returnValue(b.add(angle, halfTurn))),
                    b.returnValue(b.mul(b.literal(kPi / 2), b.call(Builtin::Sign, {y})))});
  });
}

}  // namespace

const Pass kEmulateAtan2{
    .name = "emulate-atan2",
    .summary = "Replaces atan(y, x) by a function built on the one-argument form.",
    .role = PassRole::Workaround,
    .triggers = traitOf(NodeKind::BuiltinCall),
    .needs = Fact::ConstantGlobals,
    .run = emulateAtan2,
};

}  // namespace refract
