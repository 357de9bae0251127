// The test moves to the top, where `continue` still reaches it.
//   do B while (c);  ->  bool again = false; while (true) { if (again) { if (!c) break; } again = true; B }

#include "core/ast/rewriter.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

const Program* rewriteDoWhile(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return rewrite<Loop>(program, b, [&](const Loop& loop) -> Stmt {
    if (loop.form != LoopForm::DoWhile) return &loop;
    const Variable* again = b.variable("again", kBool, Precision::None);
    const Stmt test = b.ifElse(b.ref(again), b.ifElse(b.logicalNot(loop.condition()), b.jump(JumpKind::Break)));
    const Stmt body =
        b.block({test, b.store(b.ref(again), b.literal(true)), b.sequence(loop.body()->statements().toVector())});
    return b.sequence(
        {b.declare(again, b.literal(false)), b.loop(LoopForm::While, nullptr, b.literal(true), nullptr, body)});
  });
}

}  // namespace

const Pass kRewriteDoWhile{
    .name = "rewrite-do-while",
    .summary = "Turns do-while loops, which hung old macOS drivers, into while loops.",
    .role = PassRole::Workaround,
    .triggers = traitOf(NodeKind::Loop),
    .run = rewriteDoWhile,
};

}  // namespace refract
