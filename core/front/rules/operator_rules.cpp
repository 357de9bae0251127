#include "core/front/rules/expression_rules.h"
#include "core/front/rules/suggestions.h"

namespace refract::front {
namespace {

bool isBlock(const Type* type) { return type->innermost()->isStruct() && type->innermost()->structure->isBlock; }

bool isIntegerOperator(BinaryOp op) { return op >= BinaryOp::Remainder && op <= BinaryOp::BitOr; }

bool hasIntegerOperators(Context& context, Span opSpan, std::string_view spelling) {
  if (context.info.version > 100) return true;
  Diagnostic& message = context.error(opSpan, "ESSL 1.00 has no operator '{}'", spelling);
  if (spelling == "%") message.note({}, "for floats there is 'mod(x, y)'");
  return false;
}

// Converts whichever operand has the lesser type of component, where the shader allows that.
void balance(Context& context, Expr& left, Expr& right) {
  if (!left->type->isBasic() || !right->type->isBasic() || left->type->scalar == right->type->scalar) return;
  const auto raise = [&](Expr& operand, Scalar scalar) {
    if (!operand->type->isInteger()) return false;
    const Expr converted = convertTo(context, operand, withScalar(operand->type, scalar));
    if (converted) operand = converted;
    return converted != nullptr;
  };
  if (!raise(left, right->type->scalar)) raise(right, left->type->scalar);
}

void explainOperands(Context& context, Diagnostic& message, BinaryOp op, Expr left, Expr right, bool leftIsFixed) {
  const Type* leftType = left->type;
  const Type* rightType = right->type;
  if (!leftType->isBasic() || !rightType->isBasic()) return;
  if (op == BinaryOp::Remainder && (leftType->scalar == Scalar::Float || rightType->scalar == Scalar::Float)) {
    message.note({}, "'%' is for integers; for floats there is 'mod(x, y)'");
  } else if (leftType->scalar != rightType->scalar) {
    const bool leftGivesWay =
        rightType->scalar == Scalar::Float || (leftType->isInteger() && left->constant && !right->constant);
    if (leftGivesWay && !leftIsFixed)
      suggestConversion(context, message, left, rightType->scalar);
    else
      suggestConversion(context, message, right, leftType->scalar);
  } else if (op >= BinaryOp::Less && op <= BinaryOp::GreaterEqual && leftType->isVector()) {
    message.note({}, "vectors are compared by 'lessThan', 'greaterThan' and their kin");
  }
}

void warnOfUndefinedResult(Context& context, BinaryOp op, Expr left, Expr right) {
  if (!right->constant || !right->type->isInteger()) return;
  for (const Value value : std::span(right->constant, right->type->components)) {
    if ((op == BinaryOp::Divide || op == BinaryOp::Remainder) && value.bits == 0) {
      context.warning(right->span, "dividing an integer by zero gives an undefined result");
      return;
    }
    if (isShift(op) && value.bits > 31) {
      context.warning(right->span, "shifting '{}' by {} bits gives an undefined result", nameOf(left->type),
                      value.asInt());
      return;
    }
  }
}

// Whether a value of this type may pass through `,` or `?:`.
bool checkPassable(Context& context, Expr value, std::string_view spelling) {
  const Type* type = value->type;
  const bool webGlRefuses = context.info.isWebGl() && (type->isVoid() || type->holdsArray) &&
                            (context.info.spec == Spec::WebGl2 || spelling != ",");
  const bool essl1Refuses = context.info.version == 100 && type->isArray();
  if (!type->holdsOpaque && !isBlock(type) && !type->isUnsizedArray() && !webGlRefuses && !essl1Refuses) return true;
  context.error(value->span, "'{}' cannot take an operand of type '{}'{}", spelling, nameOf(type),
                webGlRefuses ? " in WebGL" : "");
  return false;
}

}  // namespace

Expr convertTo(Context& context, Expr value, const Type* type) {
  if (value->type == type) return value;
  if (!context.info.enabled(Extension::ExtShaderImplicitConversions) || !convertsImplicitly(value->type, type))
    return nullptr;
  const Span span = context.b.span();
  const Expr converted = context.b.at(value->span).construct(type, {value});
  context.b.at(span);
  return converted;
}

Expr checkValue(Context& context, Expr value, const Type* type, std::string_view action) {
  if (const Expr converted = convertTo(context, value, type)) return converted;
  if (isBroken(value)) return value;
  if (!type->isError()) {
    Diagnostic& message = context.error(value->span, "cannot {} '{}' with a value of type '{}'", action, nameOf(type),
                                        nameOf(value->type));
    if (type->isStruct() && value->type->isStruct() && type->name == value->type->name)
      message.note(type->structure->span, "these are two different structs of that name");
    if (type->isBasic() && type->rows == value->type->rows && !type->isMatrix())
      suggestConversion(context, message, value, type->scalar);
  }
  return context.b.invalid({value});
}

bool checkCopyable(Context& context, const Type* type, Span span, std::string_view participle) {
  if (type->isBasic()) return true;
  if (type->holdsOpaque || type->isVoid() || isBlock(type) || type->isUnsizedArray()) {
    context.error(span, "{} '{}' cannot be {}", isBlock(type) ? "the block" : "a value of type", nameOf(type),
                  participle);
    return false;
  }
  if (context.info.version > 100 || !type->holdsArray) return true;
  context.error(span, "{} cannot be {} in ESSL 1.00", type->isArray() ? "an array" : "a struct that holds an array",
                participle);
  return false;
}

Expr checkCondition(Context& context, Expr condition) {
  if (condition->type == kBool || isBroken(condition)) return condition;
  Diagnostic& message =
      context.error(condition->span, "a condition must be a 'bool', not '{}'", nameOf(condition->type));
  if (condition->type->isBasic(Scalar::Bool)) message.note({}, "'any' and 'all' turn a vector of bools into one");
  if (const auto* assignment = condition->as<Assign>(); assignment && !assignment->op)
    message.note({}, "'=' assigns; '==' compares");
  return context.b.invalid({condition});
}

Expr checkUnary(Context& context, UnaryOp op, Span opSpan, Expr operand) {
  if (isBroken(operand)) return context.b.invalid({operand});
  if (op == UnaryOp::Complement && !hasIntegerOperators(context, opSpan, "~")) return context.b.invalid({operand});
  if (!resultType(op, operand->type)) {
    Diagnostic& message = context.error(context.b.span(), "'{}' cannot take an operand of type '{}'", spellingOf(op),
                                        nameOf(operand->type));
    if (op == UnaryOp::Not && operand->type->isBasic(Scalar::Bool)) message.note({}, "for a vector there is 'not(v)'");
    return context.b.invalid({operand});
  }
  if (changesOperand(op) && !checkWritable(context, operand)) return context.b.invalid({operand});
  return context.b.unary(op, operand);
}

Expr checkBinary(Context& context, BinaryOp op, Span opSpan, Expr left, Expr right) {
  const auto invalid = [&] { return context.b.invalid({left, right}); };
  if (isBroken(left) || isBroken(right)) return invalid();
  if (op == BinaryOp::Comma)
    return checkPassable(context, left, ",") && checkPassable(context, right, ",") ? context.b.comma(left, right)
                                                                                   : invalid();
  if (isIntegerOperator(op) && !hasIntegerOperators(context, opSpan, spellingOf(op))) return invalid();
  if (!isShift(op)) balance(context, left, right);
  const bool equates = op == BinaryOp::Equal || op == BinaryOp::NotEqual;
  if (equates && left->type == right->type && !checkCopyable(context, left->type, context.b.span(), "compared"))
    return invalid();
  if (!resultType(op, left->type, right->type)) {
    Diagnostic& message = context.error(context.b.span(), "'{}' cannot take operands of types '{}' and '{}'",
                                        spellingOf(op), nameOf(left->type), nameOf(right->type));
    explainOperands(context, message, op, left, right, false);
    return invalid();
  }
  warnOfUndefinedResult(context, op, left, right);
  return context.b.binary(op, left, right);
}

Expr checkAssign(Context& context, std::optional<BinaryOp> op, Span opSpan, Expr target, Expr value) {
  const auto invalid = [&] { return context.b.invalid({target, value}); };
  if (isBroken(target) || !checkCopyable(context, target->type, target->span, "assigned") ||
      !checkWritable(context, target) || isBroken(value))
    return invalid();
  if (!op) {
    value = checkValue(context, value, target->type, "overwrite a variable of type");
    return isBroken(value) ? invalid() : context.b.assign(target, value);
  }
  if (isIntegerOperator(*op) && !hasIntegerOperators(context, opSpan, context.sources.textOf(opSpan))) return invalid();
  if (!isShift(*op) && value->type->isInteger() && target->type->isBasic())
    if (const Expr converted = convertTo(context, value, withScalar(value->type, target->type->scalar)))
      value = converted;
  if (resultType(*op, target->type, value->type) != target->type) {
    Diagnostic& message = context.error(context.b.span(), "'{}=' cannot take operands of types '{}' and '{}'",
                                        spellingOf(*op), nameOf(target->type), nameOf(value->type));
    explainOperands(context, message, *op, target, value, true);
    return invalid();
  }
  warnOfUndefinedResult(context, *op, target, value);
  return context.b.assign(target, value, op);
}

Expr checkConditional(Context& context, Expr condition, Expr whenTrue, Expr whenFalse) {
  condition = checkCondition(context, condition);
  const auto invalid = [&] { return context.b.invalid({condition, whenTrue, whenFalse}); };
  if (isBroken(condition) || isBroken(whenTrue) || isBroken(whenFalse)) return invalid();
  balance(context, whenTrue, whenFalse);
  if (whenTrue->type != whenFalse->type) {
    Diagnostic& message = context.error(join(whenTrue->span, whenFalse->span),
                                        "the two results of '?:' have different types, '{}' and '{}'",
                                        nameOf(whenTrue->type), nameOf(whenFalse->type));
    explainOperands(context, message, BinaryOp::Equal, whenTrue, whenFalse, false);
    return invalid();
  }
  return checkPassable(context, whenTrue, "?:") ? context.b.select(condition, whenTrue, whenFalse) : invalid();
}

}  // namespace refract::front
