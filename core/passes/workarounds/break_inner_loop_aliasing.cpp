// Microsoft's compiler notes that one variable is a copy of another, and goes on trusting that in nested loops.
//   for (...) for (...) a = b.yx;  ->  for (...) for (...) a = b.yx + 0.0;

#include "core/ast/rewriter.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

class AliasBreaker final : public Rewriter {
public:
  explicit AliasBreaker(Builder& b) : Rewriter(b, traitOf(NodeKind::Assign)) {}

private:
  const Node* enter(const Node& node) override {
    const int outer = std::exchange(loops_, loops_ + (node.is<Loop>() ? 1 : 0));
    const Node* result = Rewriter::enter(node);
    loops_ = outer;
    return result;
  }

  const Node* leave(const Node& node) override {
    const auto* copy = loops_ >= 2 ? node.as<Assign>() : nullptr;
    if (!copy || copy->op || !rootVariable(copy->value())) return &node;
    if (!copy->type->isBasic() || copy->type->scalar == Scalar::Bool) return &node;
    Builder& b = builder();
    return b.assign(copy->target(), b.add(copy->value(), b.zero(scalarType(copy->type->scalar))));
  }

  int loops_ = 0;
};

}  // namespace

const Pass kBreakInnerLoopAliasing{
    .name = "break-inner-loop-aliasing",
    .summary = "Adds zero to a value that is copied two or more loops deep.",
    .role = PassRole::Workaround,
    .triggers = traitOf(NodeKind::Loop),
    .run = [](const Program* program, PassContext& context) { return AliasBreaker(context.b).run(program); },
};

}  // namespace refract
