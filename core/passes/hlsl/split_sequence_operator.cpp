// Makes a statement of each left side of a comma.
//   y = f() + (i++, a[i]);  ->  float t = f(); i++; y = t + a[i];

#include "core/ast/hoist.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

const Program* splitSequenceOperator(const Program* program, PassContext& context) {
  return hoist(program, context.b, Trait::Comma, [](const Expression& expression, Use) {
    return expression.is<Binary>() && expression.cast<Binary>().op == BinaryOp::Comma;
  });
}

}  // namespace

const Pass kSplitSequenceOperator{
    .name = "split-sequence-operator",
    .summary = "Splits comma expressions into statements.",
    .triggers = Trait::Comma,
    .needs = {Fact::Folded, Fact::ConstantGlobals},
    .gives = Fact::NoComma,
    .run = splitSequenceOperator,
};

}  // namespace refract
