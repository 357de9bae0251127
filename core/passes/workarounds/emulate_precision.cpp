// Rounds what is read and computed at mediump or lowp as the poorest device may, so that faults show on any device.
//   y = a * b + 1.0;  ->  y = R(R(R(a) * R(b)) + 1.0);        x += y;  ->  a helper that stores R(R(x) + R(y))

#include "core/ast/rewriter.h"
#include "core/passes/workarounds/rounding_helpers.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

bool isCandidate(const Expression& expression) {
  return expression.type->isBasic(Scalar::Float) &&
         (expression.precision == Precision::Low || expression.precision == Precision::Medium);
}

// Selections, negations and the results of the author's functions only pass on values that are rounded already.
bool yieldsNewValue(const Expression& expression) {
  switch (expression.kind) {
    case NodeKind::Binary: return expression.cast<Binary>().op <= BinaryOp::Divide;
    case NodeKind::Assign: return !expression.cast<Assign>().op;
    case NodeKind::VariableRef:
    case NodeKind::Construct:
    case NodeKind::BuiltinCall: return true;
    default: return false;
  }
}

class Rounder final : public Rewriter {
public:
  explicit Rounder(Builder& b) : Rewriter(b, Trait::LowPrecision), helpers_(b) {}

private:
  enum class Role : std::uint8_t { Value, Unused, Place };

  const Node* enter(const Node& node) override {
    if (node.is<Requalification>()) return &node;
    if (const auto* statement = node.as<ExpressionStatement>()) {
      const Node* expression = rounded(statement->expression(), Role::Unused);
      return expression == statement->expression() ? &node : builder().rebuild(node, {&expression, 1});
    }
    if (node.isExpression()) return rounded(static_cast<Expr>(&node), &node == step_ ? Role::Unused : Role::Value);
    if (node.is<Loop>()) step_ = node.cast<Loop>().step();
    return Rewriter::enter(node);
  }

  static Role roleOfOperand(const Expression& parent, std::size_t index, Role own) {
    const auto* call = parent.as<BuiltinCall>();
    if (writesChild(parent, index) || (index == 0 && call && isInterpolation(call->builtin()))) return Role::Place;
    if (index == 0 && own == Role::Place && selectionBase(&parent)) return Role::Place;
    if (parent.is<Binary>() && parent.cast<Binary>().op == BinaryOp::Comma) return index == 0 ? Role::Unused : own;
    return Role::Value;
  }

  // The helpers are highp, so what decides is the precision that the expression had before its operands changed.
  Expr rounded(Expr old, Role role) {
    if (old->constant || !old->holds(Trait::LowPrecision)) return old;
    std::vector<const Node*> operands(old->children().begin(), old->children().end());
    for (std::size_t i = 0; i < operands.size(); ++i)
      operands[i] = rounded(static_cast<Expr>(operands[i]), roleOfOperand(*old, i, role));
    Builder& b = builder().at(old->span);
    const auto now = std::ranges::equal(operands, old->children()) ? old : static_cast<Expr>(b.rebuild(*old, operands));
    if (!isCandidate(*old)) return now;
    if (const auto* assign = now->as<Assign>(); assign && assign->op)
      return helpers_.compoundAssign(*assign->op, assign->target(), assign->value(), old->precision);
    return role == Role::Value && yieldsNewValue(*old) ? helpers_.round(now, old->precision) : now;
  }

  RoundingHelpers helpers_;
  Expr step_ = nullptr;  // of the latest loop, which comes before its body
};

}  // namespace

const Pass kEmulatePrecision{
    .name = "emulate-precision",
    .summary = "Rounds mediump and lowp floats to the least that the language allows.",
    .role = PassRole::Workaround,
    .skipReason = [](const ShaderInfo& info, Target, const TargetOptions&) -> std::string_view {
      return info.emulatePrecision ? "" : "the shader has #pragma webgl_debug_shader_precision(off)";
    },
    .triggers = Trait::LowPrecision,
    .needs = {Fact::ConstantGlobals, Fact::Folded},
    .keepsPicture = false,
    .run = [](const Program* program, PassContext& context) { return Rounder(context.b).run(program); },
};

}  // namespace refract
