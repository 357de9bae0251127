// Warns of a number that takes its precision from a mediump operation and does not fit there. Desktops compute mediump
// in 32 bits and hide the fault; phones use 16.

#include <cmath>

#include "core/front/validate/checks.h"

namespace refract::front {
namespace {

constexpr float kLargestHalf = 65504.0F;
constexpr float kSmallestHalf = 0x1p-24F;

bool fitsMediump(Scalar scalar, Value value) {
  switch (scalar) {
    case Scalar::Float: {
      const float size = std::abs(value.asFloat());
      return size == 0 || (kSmallestHalf <= size && size <= kLargestHalf);
    }
    case Scalar::Int: return -32768 <= value.asInt() && value.asInt() <= 32767;
    default: return value.asUint() <= 65535;
  }
}

void checkOperand(Expr operand, Diagnostics& diagnostics) {
  if (!operand || !operand->constant || operand->precision != Precision::None || !operand->type->isBasic()) return;
  const Scalar scalar = operand->type->scalar;
  for (const Value value : std::span(operand->constant, operand->type->components)) {
    if (fitsMediump(scalar, value)) continue;
    const std::string number =
        scalar == Scalar::Float
            ? fmt::format("{}", value.asFloat())
            : fmt::format("{}", scalar == Scalar::Int ? std::int64_t{value.asInt()} : std::int64_t{value.asUint()});
    diagnostics.warning(operand->span,
                        "{} is used at mediump here, and does not fit in the 16 bits that phones give it", number);
    return;
  }
}

// The precision at which the node's operands are used.
Precision workingPrecision(const Node& node) {
  if (const auto* declarator = node.as<Declarator>()) return declarator->variable->precision;
  if (const auto* binary = node.as<Binary>())
    return binary->op == BinaryOp::Comma ? Precision::None
                                         : std::max(binary->left()->precision, binary->right()->precision);
  const bool computes = node.is<Assign>() || node.is<Conditional>() || node.is<Construct>() ||
                        (node.is<BuiltinCall>() && isPure(node.cast<BuiltinCall>().builtin()));
  return computes ? static_cast<const Expression&>(node).precision : Precision::None;
}

void check(const Node* node, Diagnostics& diagnostics) {
  if (!node || !node->holds(NodeKind::Literal) || !node->holds({Trait::LowPrecision, traitOf(NodeKind::Declarator)}))
    return;
  const bool atMediump = workingPrecision(*node) == Precision::Medium;
  for (const Node* child : node->children()) {
    if (atMediump) checkOperand(static_cast<Expr>(child), diagnostics);
    check(child, diagnostics);
  }
}

}  // namespace

void warnOfLostLiterals(const Program& program, Diagnostics& diagnostics) {
  if (program.holds(Trait::LowPrecision)) check(&program, diagnostics);
}

}  // namespace refract::front
