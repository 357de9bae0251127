// Several drivers mishandle a write through both a swizzle and a computed index, so the swizzle becomes a table.
//   v.zyx[i] = e;  ->  v[ivec3(2, 1, 0)[i]] = e;

#include "core/ast/rewriter.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

const Program* removeSwizzledDynamicIndex(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return rewrite<Index>(program, b, Trait::DynamicComponentIndex, [&](const Index& element) -> Expr {
    const Variable* root = rootVariable(&element);
    if (element.index()->constant || !element.base()->is<Swizzle>() || !root || !root->written) return &element;
    Expr base = element.base();
    Expr index = element.index();
    while (const auto* swizzle = base->as<Swizzle>()) {
      const std::span<Value> table = b.arena().makeArray<Value>(swizzle->type->rows);
      for (std::size_t i = 0; i < table.size(); ++i) table[i].bits = swizzle->selected[i];
      index = b.index(b.literal(withScalar(swizzle->type, Scalar::Int), table.data()), index);
      base = swizzle->base();
    }
    return b.index(base, index);
  });
}

}  // namespace

const Pass kRemoveSwizzledDynamicIndex{
    .name = "remove-swizzled-dynamic-index",
    .summary = "Indexes the vector itself where a swizzle of a written variable has a computed index.",
    .role = PassRole::Workaround,
    .triggers = Trait::DynamicComponentIndex,
    .run = removeSwizzledDynamicIndex,
};

}  // namespace refract
