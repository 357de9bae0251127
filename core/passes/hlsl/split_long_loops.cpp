// A loop of shader model 3 runs at most 255 times.
//   for (int i = 0; i < 600; ++i) B  ->  for (int run = 0; run < 3; ++run)
//                                          for (int turn = 0; turn < 254; ++turn) {
//                                            int i = run * 254 + turn; if (!(i < 600)) break; B }

#include <cmath>

#include "core/ast/rewriter.h"
#include "core/passes/hlsl/flagged_jumps.h"
#include "core/passes/hlsl/hlsl_passes.h"
#include "core/passes/hlsl/loop_count.h"

namespace refract {
namespace {

constexpr std::int32_t kLongestRun = 254;

Stmt countTo(const Variable* counter, std::int32_t count, Stmt body, Builder& b) {
  return b.loop(LoopForm::For, b.declare(counter, b.literal(0)),
                b.binary(BinaryOp::Less, b.ref(counter), b.literal(count)),
                b.unary(UnaryOp::PreIncrement, b.ref(counter)), body);
}

Stmt splitIfLong(const Loop& loop, Builder& b) {
  const std::optional<LoopCount> count = countOf(loop);
  if (!count || count->counter->type != kInt || count->trips <= kLongestRun) return &loop;
  const Variable* run = b.variable("run", kInt, Precision::High);
  const Variable* turn = b.variable("turn", kInt, Precision::High);
  const Variable* stopped = b.variable("stopped", kBool, Precision::None);
  const Stmt body = flagJumps(loop.body(), JumpKind::Break, stopped, b);
  const bool stops = body != loop.body();

  b.at(loop.span);
  Expr value = b.add(b.mul(b.ref(run), b.literal(kLongestRun)), b.ref(turn));
  if (count->step != 1) value = b.mul(value, b.literal(static_cast<std::int32_t>(count->step)));
  if (count->first != 0) value = b.add(b.literal(static_cast<std::int32_t>(count->first)), value);
  const Stmt leave = b.jump(JumpKind::Break);
  const Stmt turns = countTo(turn, kLongestRun,
                             b.block({b.declare(count->counter, value), b.ifElse(b.logicalNot(loop.condition()), leave),
                                      b.sequence(body->cast<Block>().statements().toVector())}),
                             b);
  const Stmt runs = countTo(run, static_cast<std::int32_t>(std::ceil(count->trips / kLongestRun)),
                            b.block({turns, stops ? b.ifElse(b.ref(stopped), leave) : nullptr}), b);
  const Stmt split = splitIfLong(runs->cast<Loop>(), b);
  return stops ? b.block({b.declare(stopped, b.literal(false)), split}) : split;
}

const Program* splitLongLoops(const Program* program, PassContext& context) {
  return rewrite<Loop>(program, context.b, [&](const Loop& loop) { return splitIfLong(loop, context.b); });
}

}  // namespace

const Pass kSplitLongLoops{
    .name = "split-long-loops",
    .summary = "Splits a counted loop into runs of 254 turns, since shader model 3 allows no longer ones.",
    .role = PassRole::Corrective,
    .skipReason = onlyForHlsl3,
    .triggers = traitOf(NodeKind::Loop),
    .needs = Fact::SingleDeclarators,
    .run = splitLongLoops,
};

}  // namespace refract
