// Some drivers can choose a sampler only by a constant.
//   for (int i = 0; i < 2; ++i) c += texture2D(s[i], p);  ->  { c += texture2D(s[0], p); } { c += texture2D(s[1], p); }

#include <algorithm>
#include <optional>

#include "core/ast/rewriter.h"
#include "core/ast/variable_writes.h"
#include "core/ast/walk.h"
#include "core/passes/common/common_passes.h"
#include "core/passes/idioms.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

constexpr std::size_t kMostNodes = 50'000;  // that one loop may grow to, since nested ones multiply

std::size_t sizeOf(const Node* node) {
  std::size_t size = node ? 1 : 0;
  if (node)
    for (const Node* child : node->children()) size += sizeOf(child);
  return size;
}

bool isReferenceTo(Expr expression, const Variable* variable) {
  return expression->is<VariableRef>() && rootVariable(expression) == variable;
}

bool choosesSampler(const Block& body, const Variable* counter) {
  bool chooses = false;
  forEach<Index>(&body, Trait::OpaqueValue, [&](const Index& element) {
    if (!element.type->holdsOpaque) return;
    forEach<VariableRef>(element.index(), [&](const VariableRef& used) { chooses |= used.variable == counter; });
  });
  return chooses;
}

// The counter's next value; null if the step is not one of those that ESSL 1.00 allows.
Expr stepped(Builder& b, Expr step, const Variable* counter, Expr value) {
  if (const auto* unary = step->as<Unary>();
      unary && changesOperand(unary->op) && isReferenceTo(unary->operand(), counter))
    return b.binary(isIncrement(unary->op) ? BinaryOp::Add : BinaryOp::Subtract, value,
                    b.construct(counter->type, {b.literal(1)}));
  const auto* assign = step->as<Assign>();
  const bool counts = assign && assign->op && isReferenceTo(assign->target(), counter) && assign->value()->constant;
  return counts ? b.binary(*assign->op, value, assign->value()) : nullptr;
}

// The values that the counter takes, if they can be known and are few enough.
std::optional<std::vector<Expr>> valuesOf(Builder& b, const Loop& loop, const Declarator& start) {
  const Variable* counter = start.variable;
  const auto* test = loop.condition()->as<Binary>();
  if (!start.initializer() || !start.initializer()->constant || !counter->type->isScalar() || !test ||
      !isComparison(test->op) || !isReferenceTo(test->left(), counter) || !test->right()->constant ||
      writes(loop.body(), counter))
    return std::nullopt;
  const std::size_t mostTrips = kMostNodes / sizeOf(loop.body());
  std::vector<Expr> values;
  for (Expr value = start.initializer(); value && values.size() <= mostTrips;
       value = stepped(b, loop.step(), counter, values.back())) {
    if (!b.binary(test->op, value, test->right())->constant->asBool()) return values;
    values.push_back(b.literal(counter->type, value->constant, counter->precision));
  }
  return std::nullopt;
}

// One trip through the body. A `break` of the loop also sets `stopped`.
class Trip final : public Rewriter {
public:
  Trip(Builder& b, const Variable* counter, Expr value, const Variable* stopped)
      : Rewriter(b, {traitOf(NodeKind::VariableRef), traitOf(NodeKind::Jump)}),
        counter_(counter),
        value_(value),
        stopped_(stopped) {}

private:
  const Node* enter(const Node& node) override {
    const bool wasNested = std::exchange(nested_, nested_ || node.is<Loop>() || node.is<Switch>());
    const Node* result = Rewriter::enter(node);
    nested_ = wasNested;
    return result;
  }

  const Node* leave(const Node& node) override {
    if (const auto* reference = node.as<VariableRef>()) return reference->variable == counter_ ? value_ : reference;
    if (nested_ || !node.is<Jump>() || node.cast<Jump>().jump != JumpKind::Break) return &node;
    Builder& b = builder();
    return b.sequence({b.store(b.ref(stopped_), b.literal(true)), &node.cast<Jump>()});
  }

  const Variable* counter_;
  Expr value_;
  const Variable* stopped_;
  bool nested_ = false;
};

Stmt unrolled(Builder& b, const Loop& loop) {
  const auto* start = loop.initializer() ? loop.initializer()->as<Declaration>() : nullptr;
  if (!start || !loop.condition() || !loop.step()) return &loop;
  const Variable* counter = start->declarators()[0]->variable;
  const auto values =
      choosesSampler(*loop.body(), counter) ? valuesOf(b, loop, *start->declarators()[0]) : std::nullopt;
  if (!values || values->empty()) return &loop;

  // Where the body jumps, each trip is a loop of one round, which `continue` and `break` can leave.
  const Variable* stopped =
      loop.body()->holds(NodeKind::Jump) ? b.variable("stopped", kBool, Precision::None) : nullptr;
  std::vector<Stmt> trips{stopped ? b.declare(stopped, b.literal(false)) : nullptr};
  for (const Expr value : *values) {
    const Stmt trip = Trip(b, counter, value, stopped).visit(static_cast<Stmt>(loop.body()));
    b.at(loop.span);
    trips.push_back(stopped ? b.ifElse(b.logicalNot(b.ref(stopped)), countedLoop(b, 1, [&](Expr) { return trip; }))
                            : trip);
  }
  return b.sequence(trips);
}

const Program* unrollSamplerLoops(const Program* program, PassContext& context) {
  const Program* result = rewrite<Loop>(program, context.b, Trait::OpaqueValue,
                                        [&](const Loop& loop) { return unrolled(context.b, loop); });
  if (result == program) return program;
  // The counter is constant now, and the branch that folding drops may hold a function's only call.
  return kPruneUnusedFunctions.run(kFoldExpressions.run(result, context), context);
}

}  // namespace

const Pass kUnrollSamplerLoops{
    .name = "unroll-sampler-loops",
    .summary = "Unrolls counted loops whose index chooses a sampler.",
    .role = PassRole::Workaround,
    .triggers = Trait::DynamicIndex,
    .needs = {Fact::ConstantGlobals, Fact::SingleDeclarators},
    .run = unrollSamplerLoops,
};

}  // namespace refract
