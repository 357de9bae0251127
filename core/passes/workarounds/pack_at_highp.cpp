// Qualcomm's drivers pack a vector wrongly unless it is highp.
//   packUnorm4x8(m)  ->  packUnorm4x8((t = m, t))     (m is mediump, t is highp)

#include "core/ast/rewriter.h"
#include "core/passes/idioms.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

const Program* packAtHighp(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return rewrite<BuiltinCall>(program, b, Trait::LowPrecision, [&](const BuiltinCall& call) -> Expr {
    const Builtin builtin = call.builtin();
    if (builtin < Builtin::PackSnorm2x16 || builtin > Builtin::PackUnorm4x8 || builtin == Builtin::PackHalf2x16)
      return &call;
    const Expr vector = call.arguments()[0];
    return vector->precision == Precision::High ? &call : b.call(builtin, {atPrecision(b, vector, Precision::High)});
  });
}

}  // namespace

const Pass kPackAtHighp{
    .name = "pack-at-highp",
    .summary = "Copies the argument of the normalised packing functions to a highp temporary.",
    .role = PassRole::Workaround,
    .triggers = Trait::LowPrecision,
    .needs = Fact::ConstantGlobals,
    .run = packAtHighp,
};

}  // namespace refract
