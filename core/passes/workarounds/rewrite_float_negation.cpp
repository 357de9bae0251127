// Intel's old macOS drivers misread a negated float. The subtraction differs only in the sign of zero.
//   -x  ->  0.0 - x

#include "core/ast/rewriter.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

const Program* rewriteFloatNegation(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return rewrite<Unary>(program, b, [&](const Unary& unary) -> Expr {
    const bool matches = unary.op == UnaryOp::Negate && unary.type == kFloat && !unary.constant;
    return matches ? b.sub(b.literal(0.0F), unary.operand()) : &unary;
  });
}

}  // namespace

const Pass kRewriteFloatNegation{
    .name = "rewrite-float-negation",
    .summary = "Writes the negation of a scalar float as a subtraction from zero.",
    .role = PassRole::Workaround,
    .triggers = traitOf(NodeKind::Unary),
    .run = rewriteFloatNegation,
};

}  // namespace refract
