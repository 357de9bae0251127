// Compilers reduce the obvious tests for NaN to false, and some get isnan() itself wrong.
//   isnan(x)  ->  emu_isnan(x), which is  x > 0.0 || x < 0.0 ? false : x != 0.0

#include "core/passes/workarounds/emulated_builtin.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

const Program* emulateIsnan(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return emulateByComponent(program, b, Builtin::IsNan, {"x"}, [&](std::span<const Expr> arguments) {
    const auto compare = [&](BinaryOp op) { return b.binary(op, arguments[0], b.literal(0.0F)); };
    const Expr ordered = b.binary(BinaryOp::Or, compare(BinaryOp::Greater), compare(BinaryOp::Less));
    return b.returnValue(b.select(ordered, b.literal(false), compare(BinaryOp::NotEqual)));
  });
}

}  // namespace

const Pass kEmulateIsnan{
    .name = "emulate-isnan",
    .summary = "Replaces isnan() by comparisons that compilers do not optimise away.",
    .role = PassRole::Workaround,
    .triggers = traitOf(NodeKind::BuiltinCall),
    .needs = Fact::ConstantGlobals,
    .run = emulateIsnan,
};

}  // namespace refract
