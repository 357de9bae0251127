// Replaces the length of anything sized by a number. Folding has left only those whose operand has an effect.
//   a[i++].length()  ->  (i++, 3)

#include "core/ast/rewriter.h"
#include "core/passes/common/common_passes.h"

namespace refract {
namespace {

// The effects of `operand` and then `rest`. What is selected is never read: it may be opaque, or write-only.
Expr afterEffectsOf(Builder& b, Expr operand, Expr rest) {
  if (!operand->hasSideEffects()) return rest;
  if (const auto* element = operand->as<Index>()) rest = afterEffectsOf(b, element->index(), rest);
  const Expr base = selectionBase(operand);
  return base ? afterEffectsOf(b, base, rest) : b.comma(operand, rest);
}

const Program* removeArrayLength(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return rewrite<ArrayLength>(program, b, [&](const ArrayLength& length) -> Expr {
    const Type* type = length.base()->type;
    if (type->isUnsizedArray()) return &length;
    return afterEffectsOf(b, length.base(), b.literal(static_cast<std::int32_t>(indexCount(type))));
  });
}

}  // namespace

const Pass kRemoveArrayLength{
    .name = "remove-array-length",
    .summary = "Replaces .length() of a sized array by its value, and keeps the operand's side effects.",
    .triggers = traitOf(NodeKind::ArrayLength),
    .gives = Fact::NoSizedLength,
    .run = removeArrayLength,
};

}  // namespace refract
