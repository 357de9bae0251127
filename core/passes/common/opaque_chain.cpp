#include "core/passes/common/opaque_chain.h"

namespace refract {

Expr flatIndexOf(Expr chain, Rewriter& rewriter, Builder& b) {
  const Expr inner = selectionBase(chain);
  if (!inner) return b.literal(0);
  const Expr outer = flatIndexOf(inner, rewriter, b);
  const auto* element = chain->as<Index>();
  if (!element) return outer;

  Expr index = rewriter.visit(element->index());
  if (index->type != kInt) index = b.construct(kInt, {index});
  if (outer->constant && outer->constant->bits == 0) return index;
  // The sum may outgrow a lowp index.
  const Expr length = b.literal(kInt, b.arena().make<Value>(inner->type->length), Precision::High);
  const Expr start = b.mul(outer, length);
  const Expr sum = b.add(start->constant ? b.literal(kInt, start->constant, Precision::High) : start, index);
  return sum->constant ? b.literal(kInt, sum->constant) : sum;
}

bool declaresGlobal(const Program* program, bool (*wanted)(const Variable&)) {
  bool found = false;
  program->forEachGlobal([&](const Variable& global) { found = found || wanted(global); });
  return found;
}

}  // namespace refract
