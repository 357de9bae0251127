// Intel's macOS drivers miscompute a bare comparison as a loop's condition.
//   for (...; i < n; ...)  ->  for (...; i < n && true; ...)

#include "core/ast/rewriter.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

const Program* addAndTrueToLoops(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return rewrite<Loop>(program, b, [&](const Loop& loop) -> Stmt {
    if (loop.form == LoopForm::DoWhile || !loop.condition() || loop.condition()->constant) return &loop;
    const Expr condition = b.binary(BinaryOp::And, loop.condition(), b.literal(true));
    return b.loop(loop.form, loop.initializer(), condition, loop.step(), loop.body());
  });
}

}  // namespace

const Pass kAddAndTrueToLoops{
    .name = "add-and-true-to-loops",
    .summary = "Appends && true to the conditions of for and while loops.",
    .role = PassRole::Workaround,
    .triggers = traitOf(NodeKind::Loop),
    .run = addAndTrueToLoops,
};

}  // namespace refract
