#include "core/passes/hlsl/loop_count.h"

#include <cmath>

#include "core/ast/variable_writes.h"

namespace refract {
namespace {

double numberOf(Expr constant) {
  if (constant->type == kFloat) return constant->constant->asFloat();
  return constant->type == kInt ? double{1} * constant->constant->asInt() : constant->constant->asUint();
}

// Zero if it is not a constant step of the counter.
double stepOf(Expr step, const Variable* counter) {
  if (const auto* unary = step->as<Unary>(); unary && changesOperand(unary->op))
    return rootVariable(unary->operand()) != counter ? 0 : (isIncrement(unary->op) ? 1 : -1);
  const auto* assign = step->as<Assign>();
  if (!assign || rootVariable(assign->target()) != counter || !assign->value()->constant) return 0;
  if (assign->op == BinaryOp::Add) return numberOf(assign->value());
  return assign->op == BinaryOp::Subtract ? -numberOf(assign->value()) : 0;
}

// From how many steps away the limit is.
std::optional<double> tripsOf(BinaryOp test, double distance, bool rising) {
  using enum BinaryOp;
  if (test == (rising ? Less : Greater)) return std::max(std::ceil(distance), 0.0);
  if (test == (rising ? LessEqual : GreaterEqual)) return std::max(std::floor(distance) + 1, 0.0);
  if (test == NotEqual && distance >= 0 && distance == std::floor(distance)) return distance;
  return std::nullopt;
}

}  // namespace

std::optional<LoopCount> countOf(const Loop& loop) {
  if (!loop.initializer() || !loop.initializer()->is<Declaration>() || !loop.condition() || !loop.step()) return {};
  const Declarator& start = *loop.initializer()->cast<Declaration>().declarators()[0];
  const Variable* counter = start.variable;
  const auto* test = loop.condition()->as<Binary>();
  if (!counter->type->isScalar() || !start.initializer() || !start.initializer()->constant || !test ||
      rootVariable(test->left()) != counter || !test->right()->constant)
    return {};

  const double first = numberOf(start.initializer());
  const double step = stepOf(loop.step(), counter);
  if (step == 0) return {};
  const auto trips = tripsOf(test->op, (numberOf(test->right()) - first) / step, step > 0);
  if (!trips || !std::isfinite(*trips) || writes(loop.body(), counter)) return {};
  return LoopCount{counter, first, step, *trips};
}

}  // namespace refract
