// HLSL has no array values inside expressions, only array variables.
//   x = g()[1];     ->  float t[2]; t = g(); x = t[1];
//   f(a = b, a = c) ->  a = b; float t[2]; t = a; a = c; float u[2]; u = a; f(t, u)

#include "core/ast/hoist.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

constexpr Traits kAggregateValues{Trait::ArrayValue, traitOf(NodeKind::Conditional)};

class ArrayExpressions final : public Hoister {
public:
  explicit ArrayExpressions(Builder& b) : Hoister(b, kAggregateValues) {}

private:
  bool chooses(const Expression& expression, Use use) const override {
    // These are left only if unfold-short-circuit-to-if is off. HLSL's ?: takes nothing but numbers.
    if (expression.is<Conditional>()) return !expression.type->isBasic();
    if (!expression.type->isArray()) return false;
    if (const auto* assignment = expression.as<Assign>()) {
      // The target is about to become the call's last argument, yet its indices come first.
      const bool indicesRace = assignment->value()->is<Call>() && assignment->target()->holds(Trait::DynamicIndex);
      return use != Use::Discarded || indicesRace;
    }
    return (expression.is<Call>() || expression.is<Construct>()) && use != Use::Stored;
  }

  Expr lower(Expr expression, Use use) override {
    if (!expression->is<Assign>()) return save(expression);
    const auto& assignment = expression->cast<Assign>();
    const Expr target = bindIndices(assignment.target());
    emit(builder().store(target, assignment.value()));
    // A copy, as the same array may be assigned again before the value is used.
    return use == Use::Discarded ? nullptr : save(target);
  }
};

}  // namespace

const Pass kSeparateArrayExpressions{
    .name = "separate-array-expressions",
    .summary =
        "Gives each array that is called for, constructed or assigned inside an expression a statement of its own.",
    .triggers = kAggregateValues,
    .needs = {Fact::NoComma, Fact::ConstantGlobals},
    .gives = Fact::SimpleArrayValues,
    .run = [](const Program* program, PassContext& context) { return ArrayExpressions(context.b).run(program); },
};

}  // namespace refract
