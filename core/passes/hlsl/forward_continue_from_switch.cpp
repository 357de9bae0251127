// Microsoft's compiler for shader models 4 and 5 refuses `continue` inside a switch.
//   switch (n) { case 0: continue; }  ->  bool skip = false; switch (n) { case 0: skip = true; break; }
//                                         if (skip) continue;

#include "core/ast/rewriter.h"
#include "core/passes/hlsl/flagged_jumps.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

const Program* forwardContinueFromSwitch(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return rewrite<Switch>(program, b, [&](const Switch& old) -> Stmt {
    const Variable* skip = b.variable("skip", kBool, Precision::None);
    const Stmt body = flagJumps(old.body(), JumpKind::Continue, skip, b);
    if (body == old.body()) return &old;
    b.at(old.span);
    return b.sequence({b.declare(skip, b.literal(false)), b.switchOn(old.selector(), body),
                       b.ifElse(b.ref(skip), b.jump(JumpKind::Continue))});
  });
}

}  // namespace

const Pass kForwardContinueFromSwitch{
    .name = "forward-continue-from-switch",
    .summary = "Makes a continue inside a switch leave the switch first.",
    .triggers = traitOf(NodeKind::Switch),
    .run = forwardContinueFromSwitch,
};

}  // namespace refract
