#include <algorithm>
#include <cmath>
#include <limits>

#include "core/emit/essl/essl_printer.h"

namespace refract::essl {
namespace {

constexpr Precedence tighterThan(Precedence precedence) {
  return static_cast<Precedence>(static_cast<int>(precedence) + 1);
}

bool isNegativeLiteral(Expr node) {
  return node->is<Literal>() && (node->type == kFloat || node->type == kInt) && node->constant->asInt() < 0;
}

Precedence precedenceOf(Expr node) {
  switch (node->kind) {
    case NodeKind::Literal: return isNegativeLiteral(node) ? Precedence::Prefix : Precedence::Postfix;
    case NodeKind::Unary: return isPostfix(node->cast<Unary>().op) ? Precedence::Postfix : Precedence::Prefix;
    case NodeKind::Binary: return precedenceOf(node->cast<Binary>().op);
    case NodeKind::Assign: return Precedence::Assignment;
    case NodeKind::Conditional: return Precedence::Conditional;
    default: return Precedence::Postfix;
  }
}

// Whether a constructor gives this vector or matrix from its first component alone.
bool followsFromFirst(const Type* type, const Value* value) {
  for (std::uint32_t i = 1; i < type->components; ++i) {
    const bool repeatsFirst = type->isVector() || i / type->rows == i % type->rows;
    if (value[i].bits != (repeatsFirst ? value[0].bits : 0)) return false;
  }
  return true;
}

}  // namespace

void Printer::expression(Expr node, Precedence weakest) {
  const bool parenthesized = precedenceOf(node) < weakest;
  if (parenthesized) out_ << '(';
  bareExpression(node);
  if (parenthesized) out_ << ')';
}

void Printer::bareExpression(Expr node) {
  const TextWriter::Mapped mapped(out_, *node);
  switch (node->kind) {
    case NodeKind::Literal: return constant(node->type, node->constant);
    case NodeKind::VariableRef: out_ << names_.nameOf(*node->cast<VariableRef>().variable); return;
    case NodeKind::Unary: return unary(node->cast<Unary>());
    case NodeKind::Binary: {
      const auto& binary = node->cast<Binary>();
      const Precedence own = refract::precedenceOf(binary.op);
      expression(binary.left(), own);
      if (binary.op != BinaryOp::Comma) out_ << ' ';
      out_ << spellingOf(binary.op) << ' ';
      return expression(binary.right(), tighterThan(own));
    }
    case NodeKind::Assign: {
      const auto& assign = node->cast<Assign>();
      expression(assign.target(), Precedence::Prefix);
      out_ << ' ' << (assign.op ? spellingOf(*assign.op) : "") << "= ";
      return expression(assign.value(), Precedence::Assignment);
    }
    case NodeKind::Conditional: {
      const auto& choice = node->cast<Conditional>();
      expression(choice.condition(), Precedence::Or);
      out_ << " ? ";
      expression(choice.whenTrue(), Precedence::Or);
      out_ << " : ";
      return expression(choice.whenFalse(), Precedence::Conditional);
    }
    case NodeKind::Index:
      expression(node->cast<Index>().base(), Precedence::Postfix);
      out_ << '[';
      expression(node->cast<Index>().index(), Precedence::Assignment);
      out_ << ']';
      return;
    case NodeKind::FieldAccess: {
      const auto& access = node->cast<FieldAccess>();
      const auto* block = access.base()->as<VariableRef>();
      if (!block || !block->variable->name.empty()) {
        expression(access.base(), Precedence::Postfix);
        out_ << '.';
      }
      out_ << access.field().name;
      return;
    }
    case NodeKind::Swizzle: {
      const auto& swizzle = node->cast<Swizzle>();
      expression(swizzle.base(), Precedence::Postfix);
      out_ << '.';
      for (const std::uint8_t component : swizzle.components()) out_ << swizzle.alphabet()[component];
      return;
    }
    case NodeKind::ArrayLength:
      expression(node->cast<ArrayLength>().base(), Precedence::Postfix);
      out_ << ".length()";
      return;
    case NodeKind::Construct:
      baseType(node->type);
      dimensions(node->type);
      break;
    case NodeKind::Call: out_ << names_.nameOf(*node->cast<Call>().function); break;
    case NodeKind::BuiltinCall: out_ << node->cast<BuiltinCall>().overload->name; break;
    default:
      out_ << "<error>";
      if (node->childCount == 0) return;
  }
  arguments(*node);
}

void Printer::unary(const Unary& node) {
  const Expr operand = node.operand();
  if (isPostfix(node.op)) {
    expression(operand, Precedence::Postfix);
    out_ << spellingOf(node.op);
    return;
  }
  // Two signs in a row would read as ++ or --.
  const bool isSign = node.op == UnaryOp::Plus || node.op == UnaryOp::Negate;
  out_ << spellingOf(node.op);
  expression(operand, isSign ? Precedence::Postfix : Precedence::Prefix);
}

void Printer::arguments(const Node& node) {
  out_ << '(';
  std::string_view separator;
  for (const Expr argument : NodeList<Expression>(node.children())) {
    out_ << std::exchange(separator, ", ");
    expression(argument, Precedence::Assignment);
  }
  out_ << ')';
}

void Printer::constant(const Type* type, const Value* value) {
  if (type->isScalar()) return scalar(type->scalar, *value);
  if (type == kYuvStandard) {
    constexpr std::array<std::string_view, 3> kStandards{"itu_601", "itu_601_full_range", "itu_709"};
    out_ << kStandards[value->bits];
    return;
  }
  baseType(type);
  dimensions(type);
  out_ << '(';
  const Value* next = value;
  const auto part = [&](const Type* of) {
    if (next != value) out_ << ", ";
    constant(of, next);
    next += of->components;
  };
  if (type->isStruct()) {
    for (const Field& field : type->structure->fields) part(field.type);
  } else if (type->isArray()) {
    for (std::uint32_t i = 0; i < type->length; ++i) part(type->element);
  } else {
    const std::uint32_t count = followsFromFirst(type, value) ? 1 : type->components;
    for (std::uint32_t i = 0; i < count; ++i) part(scalarType(type->scalar));
  }
  out_ << ')';
}

void Printer::scalar(Scalar kind, Value value) {
  if (kind == Scalar::Bool) {
    out_ << (value.asBool() ? "true" : "false");
  } else if (kind == Scalar::Uint) {
    out_ << value.asUint() << 'u';
  } else if (kind == Scalar::Int) {
    if (value.asInt() == std::numeric_limits<std::int32_t>::min())
      out_ << "(-2147483647 - 1)";
    else
      out_ << value.asInt();
  } else if (std::isfinite(value.asFloat())) {
    out_ << value.asFloat();
  } else if (info_.version > 100) {
    out_ << "uintBitsToFloat(" << value.bits << "u)";
  } else if (std::isnan(value.asFloat())) {
    out_ << "(0.0 / 0.0)";
  } else {
    out_ << (value.asFloat() > 0 ? "1e39" : "-1e39");
  }
}

}  // namespace refract::essl
