// HLSL promises no order among operands and arguments, and the writer turns matrix products around.
//   f(i, i++)              ->  int t = i; int u = i++; f(t, u)
//   vec2(next(), next())   ->  float t = next(); float u = next(); vec2(t, u)

#include <unordered_map>

#include "core/ast/hoist.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

// Tells real changes of state from the calls that only might make one.
class StateChanges {
public:
  explicit StateChanges(const Program& program) : harmless_(program.symbolCount) {
    // A function that is called before its definition counts as harmful to its callers.
    for (const Stmt item : program.items())
      if (const auto* definition = item->as<FunctionDefinition>(); definition && !definition->function->isMain())
        harmless_[definition->function->id] = !changes(definition->body(), Scope::Outside);
  }

  bool in(const Node* expression) const { return changes(expression, Scope::Any); }

private:
  enum class Scope : std::uint8_t { Any, Outside };
  // Deeper answers are remembered, since each link of a chain asks about the whole chain below it.
  static constexpr std::uint32_t kShallow = 16;

  bool changes(const Node* node, Scope scope) const {
    if (!node || !node->hasSideEffects()) return false;
    if (scope == Scope::Outside || node->depth <= kShallow) return look(*node, scope);
    if (const auto known = deepAnswers_.find(node); known != deepAnswers_.end()) return known->second;
    const bool answer = look(*node, scope);
    return deepAnswers_[node] = answer;
  }

  bool look(const Node& node, Scope scope) const {
    if (const auto* call = node.as<Call>(); call && !harmless_[call->function->id]) return true;
    if (const auto* call = node.as<BuiltinCall>(); call && call->builtin() >= Builtin::ImageStore) return true;
    for (std::size_t i = 0; i < node.childCount; ++i) {
      const Node* child = node.children()[i];
      if (node.isExpression() && writesChild(static_cast<const Expression&>(node), i)) {
        const Variable* written = rootVariable(static_cast<Expr>(child));
        if (scope == Scope::Any || (written->storage != Storage::Local && !written->isParameter())) return true;
      }
      if (changes(child, scope)) return true;
    }
    return false;
  }

  std::vector<bool> harmless_;  // by function id: it changes nothing but its parameters and locals
  mutable std::unordered_map<const Node*, bool> deepAnswers_;
};

class OperandOrder final : public Hoister {
public:
  OperandOrder(const Program& program, Builder& b) : Hoister(b, Trait::SideEffect), changes_(program) {}

private:
  bool chooses(const Expression& expression, Use /*use*/) const override {
    const auto operands = expression.children();
    if (operands.size() < 2 || std::ranges::none_of(operands, &Node::hasSideEffects)) return false;
    if (expression.is<Conditional>() || (expression.is<Binary>() && shortCircuits(expression.cast<Binary>().op)))
      return false;
    std::size_t unbound = 0;
    for (std::size_t i = 0; i < operands.size(); ++i) unbound += isBound(expression, i) ? 0 : 1;
    return unbound > 1 && std::ranges::any_of(operands, [&](const Node* operand) { return changes_.in(operand); });
  }

  Expr lower(Expr expression, Use /*use*/) override { return bindOperands(expression); }

  StateChanges changes_;
};

}  // namespace

const Pass kKeepOperandOrder{
    .name = "keep-operand-order",
    .summary = "Evaluates operands into temporaries, from left to right, where one can change what another reads.",
    .role = PassRole::Corrective,
    .triggers = Trait::SideEffect,
    .needs = {Fact::NoComma, Fact::ConstantGlobals},
    .run = [](const Program* program, PassContext& context) { return OperandOrder(*program, context.b).run(program); },
};

}  // namespace refract
