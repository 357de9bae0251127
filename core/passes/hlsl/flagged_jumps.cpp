#include "core/passes/hlsl/flagged_jumps.h"

#include "core/ast/rewriter.h"

namespace refract {
namespace {

class FlaggedJumps final : public Rewriter {
public:
  FlaggedJumps(Builder& b, JumpKind kind, const Variable* flag)
      : Rewriter(b, traitOf(NodeKind::Jump)), kind_(kind), flag_(flag) {}

private:
  const Node* enter(const Node& node) override {
    const bool catchesThem = node.is<Loop>() || (node.is<Switch>() && kind_ == JumpKind::Break);
    return catchesThem ? &node : Rewriter::enter(node);
  }

  const Node* leave(const Node& node) override {
    if (!node.is<Jump>() || node.cast<Jump>().jump != kind_) return &node;
    Builder& b = builder();
    return b.sequence({b.store(b.ref(flag_), b.literal(true)), b.jump(JumpKind::Break)});
  }

  JumpKind kind_;
  const Variable* flag_;
};

}  // namespace

Stmt flagJumps(const Block* body, JumpKind kind, const Variable* flag, Builder& b) {
  return FlaggedJumps(b, kind, flag).visit(static_cast<Stmt>(body));
}

}  // namespace refract
