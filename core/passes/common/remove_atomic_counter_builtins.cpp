// Drops the one counter built-in that a shader without counters can call.
//   memoryBarrierAtomicCounter(); f();  ->  f();
// The same in a comma and in a loop's header. One that is a side of ?: is left to rewrite-atomic-counters.

#include "core/passes/common/opaque_chain.h"
#include "core/passes/common/opaque_passes.h"

namespace refract {
namespace {

class Remover final : public Rewriter {
public:
  explicit Remover(Builder& b) : Rewriter(b, Trait::MemoryBuiltin) {}

private:
  // What is left of an expression whose value is not wanted; null if nothing.
  Expr withoutBarriers(Expr discarded) {
    if (const auto* call = discarded->as<BuiltinCall>())
      return call->builtin() == Builtin::MemoryBarrierAtomicCounter ? nullptr : discarded;
    const auto* comma = discarded->as<Binary>();
    return comma && comma->op == BinaryOp::Comma && !withoutBarriers(comma->right()) ? comma->left() : discarded;
  }

  const Node* leave(const Node& node) override {
    Builder& b = builder();
    if (const auto* comma = node.as<Binary>(); comma && comma->op == BinaryOp::Comma) {
      const Expr left = withoutBarriers(comma->left());
      if (left != comma->left()) return left ? b.comma(left, comma->right()) : comma->right();
    } else if (const auto* statement = node.as<ExpressionStatement>()) {
      const Expr rest = withoutBarriers(statement->expression());
      if (rest != statement->expression()) return rest ? b.statement(rest) : nullptr;
    } else if (const auto* loop = node.as<Loop>(); loop && loop->step()) {
      const Expr step = withoutBarriers(loop->step());
      if (step != loop->step()) return b.loop(loop->form, loop->initializer(), loop->condition(), step, loop->body());
    }
    return &node;
  }
};

bool isUsedCounter(const Variable& variable) {
  return variable.mentioned && variable.type->innermost() == kAtomicCounter;
}

const Program* removeAtomicCounterBuiltins(const Program* program, PassContext& context) {
  return declaresGlobal(program, isUsedCounter) ? program : Remover(context.b).run(program);
}

}  // namespace

const Pass kRemoveAtomicCounterBuiltins{
    .name = "remove-atomic-counter-builtins",
    .summary = "Drops memoryBarrierAtomicCounter() where no counter is used.",
    .triggers = Trait::MemoryBuiltin,
    .run = removeAtomicCounterBuiltins,
};

}  // namespace refract
