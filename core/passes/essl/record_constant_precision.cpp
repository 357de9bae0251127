// A literal has no precision in the text, so a folded constant that decides the precision of an operation gets a name.
//   y = fract(5000.25 + m);  ->  const highp float k = 5000.25; y = fract(k + m);     (m is mediump)

#include "core/ast/rewriter.h"
#include "core/passes/essl/essl_passes.h"

namespace refract {
namespace {

// Those that decide the precision at which the operation is done.
std::span<const Node* const> decidingOperands(const Expression& operation) {
  const auto operands = operation.children();
  switch (operation.kind) {
    case NodeKind::Binary: {
      const BinaryOp op = operation.cast<Binary>().op;
      if (op == BinaryOp::Comma) return operands.last(1);
      return isShift(op) ? operands.first(1) : operands;
    }
    case NodeKind::Assign: {
      const auto op = operation.cast<Assign>().op;
      return op && !isShift(*op) ? operands : operands.first(0);
    }
    case NodeKind::Conditional: return operands.last(2);
    case NodeKind::Index: return operands.first(1);
    case NodeKind::Construct: return operation.type->isStruct() ? operands.first(0) : operands;
    case NodeKind::BuiltinCall: {
      const Builtin builtin = operation.cast<BuiltinCall>().builtin();
      const bool mathematical = isPure(builtin) || (builtin >= Builtin::Modf && builtin <= Builtin::ImulExtended);
      return mathematical ? operands : operands.first(0);
    }
    default: return operands.first(0);
  }
}

// Whether the text of an operand would not show its precision.
bool hidesPrecision(Expr operand) {
  return operand->constant && operand->precision >= Precision::Medium && !rootVariable(operand);
}

class Recorder final : public Rewriter {
public:
  explicit Recorder(Builder& b) : Rewriter(b, Trait::PreciseLiteral) {}

private:
  const Node* enter(const Node& node) override {
    const bool constant = node.isExpression() && static_cast<const Expression&>(node).constant;
    return constant ? &node : Rewriter::enter(node);
  }

  const Node* leave(const Node& node) override {
    if (!node.isExpression()) return &node;
    Precision shown = Precision::None;
    Expr decisive = nullptr;
    for (const Expr operand : NodeList<Expression>(decidingOperands(static_cast<const Expression&>(node)))) {
      if (!hidesPrecision(operand))
        shown = std::max(shown, operand->precision);
      else if (!decisive || operand->precision > decisive->precision)
        decisive = operand;
    }
    if (!decisive || decisive->precision <= shown) return &node;

    Builder& b = builder().at(decisive->span);
    Variable* named = b.variable("k", decisive->type, decisive->precision, Storage::Constant);
    named->constant = decisive->constant;
    b.declareBefore(b.declare(named, decisive));
    std::vector<const Node*> operands(node.children().begin(), node.children().end());
    std::ranges::replace(operands, decisive, b.ref(named));
    return b.rebuild(node, operands);
  }
};

}  // namespace

const Pass kRecordConstantPrecision{
    .name = "record-constant-precision",
    .summary = "Names a folded constant where, as a bare literal, it would lower the precision of an operation.",
    .role = PassRole::Corrective,
    .triggers = Trait::PreciseLiteral,
    .needs = Fact::ConstantGlobals,
    .run = [](const Program* program, PassContext& context) { return Recorder(context.b).run(program); },
};

}  // namespace refract
