#include "core/ast/evaluate.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/ast/evaluate_builtin.h"

namespace refract {
namespace {

// Saturates, since C++ leaves a float beyond the integer's range undefined.
std::int64_t truncated(float value, std::int64_t lowest, std::int64_t highest) {
  if (std::isnan(value)) return 0;
  return static_cast<std::int64_t>(
      std::clamp<double>(value, static_cast<double>(lowest), static_cast<double>(highest)));
}

Value convert(Value value, Scalar from, Scalar to) {
  if (from == to) return value;
  if (to == Scalar::Bool) return Value::of(from == Scalar::Float ? value.asFloat() != 0 : value.asBool());
  if (to == Scalar::Float)
    return Value::of(from == Scalar::Int ? static_cast<float>(value.asInt()) : static_cast<float>(value.asUint()));
  if (from != Scalar::Float) return value;
  const std::int64_t highest =
      to == Scalar::Int ? std::numeric_limits<std::int32_t>::max() : std::numeric_limits<std::uint32_t>::max();
  return {static_cast<std::uint32_t>(truncated(value.asFloat(), std::numeric_limits<std::int32_t>::min(), highest))};
}

bool areEqual(const Type* type, const Value* left, const Value* right) {
  if (type->isArray()) {
    const std::size_t stride = type->element->components;
    for (std::size_t i = 0; i < type->length; ++i)
      if (!areEqual(type->element, left + i * stride, right + i * stride)) return false;
    return true;
  }
  if (type->isStruct()) {
    std::size_t first = 0;
    for (const Field& field : type->structure->fields) {
      if (!areEqual(field.type, left + first, right + first)) return false;
      first += field.type->components;
    }
    return true;
  }
  return std::equal(left, left + type->components, right, [type](Value a, Value b) {
    return type->scalar == Scalar::Float ? a.asFloat() == b.asFloat() : a.bits == b.bits;
  });
}

double asNumber(Value value, Scalar scalar) {
  if (scalar == Scalar::Float) return value.asFloat();
  return scalar == Scalar::Int ? static_cast<double>(value.asInt()) : static_cast<double>(value.asUint());
}

bool compare(BinaryOp op, Expr left, Expr right) {
  if (op == BinaryOp::Equal || op == BinaryOp::NotEqual)
    return areEqual(left->type, left->constant, right->constant) == (op == BinaryOp::Equal);
  const double a = asNumber(*left->constant, left->type->scalar);
  const double b = asNumber(*right->constant, right->type->scalar);
  switch (op) {
    case BinaryOp::Less: return a < b;
    case BinaryOp::Greater: return a > b;
    case BinaryOp::LessEqual: return a <= b;
    default: return a >= b;
  }
}

float floatArithmetic(BinaryOp op, float a, float b) {
  switch (op) {
    case BinaryOp::Add: return a + b;
    case BinaryOp::Subtract: return a - b;
    case BinaryOp::Multiply: return a * b;
    default: return a / b;
  }
}

// In 64 bits, where nothing overflows; the result wraps to 32. Bools are integers here.
std::uint32_t integerArithmetic(BinaryOp op, Scalar scalar, Value left, Value right) {
  const auto widened = [scalar](Value value) -> std::int64_t {
    return scalar == Scalar::Int ? std::int64_t{value.asInt()} : std::int64_t{value.asUint()};
  };
  const auto wrapped = [](std::int64_t value) { return static_cast<std::uint32_t>(value); };
  const std::int64_t a = widened(left);
  const std::int64_t b = widened(right);
  switch (op) {
    case BinaryOp::Add: return left.bits + right.bits;
    case BinaryOp::Subtract: return left.bits - right.bits;
    case BinaryOp::Multiply: return left.bits * right.bits;
    case BinaryOp::Divide: return b == 0 ? 0 : wrapped(a / b);
    case BinaryOp::Remainder: return b == 0 ? 0 : wrapped(a % b);
    case BinaryOp::ShiftLeft: return left.bits << (right.bits % 32);
    case BinaryOp::ShiftRight: return wrapped(a >> (right.bits % 32));
    case BinaryOp::BitAnd:
    case BinaryOp::And: return left.bits & right.bits;
    case BinaryOp::BitXor:
    case BinaryOp::Xor: return left.bits ^ right.bits;
    default: return left.bits | right.bits;
  }
}

void multiplyMatrices(Expr left, Expr right, std::span<Value> result) {
  const std::size_t rows = left->type->isVector() ? 1 : left->type->rows;
  const std::size_t inner = right->type->rows;
  for (std::size_t i = 0; i < result.size(); ++i) {
    float sum = 0;
    for (std::size_t k = 0; k < inner; ++k)
      sum += left->constant[k * rows + i % rows].asFloat() * right->constant[i / rows * inner + k].asFloat();
    result[i] = Value::of(sum);
  }
}

void evaluateBinary(const Binary& binary, std::span<Value> result) {
  const Expr left = binary.left();
  const Expr right = binary.right();
  if (isComparison(binary.op)) {
    result[0] = Value::of(compare(binary.op, left, right));
    return;
  }
  if (isMatrixProduct(binary.op, left->type, right->type)) return multiplyMatrices(left, right, result);
  const Scalar scalar = binary.type->scalar;
  for (std::size_t i = 0; i < result.size(); ++i) {
    const Value a = left->constant[left->type->isScalar() ? 0 : i];
    const Value b = right->constant[right->type->isScalar() ? 0 : i];
    result[i] = scalar == Scalar::Float ? Value::of(floatArithmetic(binary.op, a.asFloat(), b.asFloat()))
                                        : Value::of(integerArithmetic(binary.op, scalar, a, b));
  }
}

Value applyUnary(UnaryOp op, Scalar scalar, Value value) {
  switch (op) {
    case UnaryOp::Negate: return scalar == Scalar::Float ? Value::of(-value.asFloat()) : Value::of(0U - value.bits);
    case UnaryOp::Not: return Value::of(!value.asBool());
    case UnaryOp::Complement: return Value::of(~value.bits);
    default: return value;
  }
}

void evaluateConstruct(const Construct& construct, std::span<Value> result) {
  const Type* type = construct.type;
  const auto arguments = construct.arguments();
  const Expr first = arguments[0];
  if (type->isMatrix() && arguments.size() == 1 && !first->type->isVector()) {
    const Type* from = first->type;
    const Value diagonal = from->isScalar() ? convert(*first->constant, from->scalar, Scalar::Float) : Value::of(1.0F);
    for (std::size_t column = 0; column < type->columns; ++column) {
      for (std::size_t row = 0; row < type->rows; ++row) {
        Value& component = result[column * type->rows + row];
        if (row == column) component = diagonal;
        if (from->isMatrix() && column < from->columns && row < from->rows)
          component = first->constant[column * from->rows + row];
      }
    }
    return;
  }
  std::size_t filled = 0;
  for (const Expr argument : arguments) {
    for (std::size_t i = 0; i < argument->type->components && filled < result.size(); ++i) {
      const Value value = argument->constant[i];
      result[filled++] = type->isBasic() ? convert(value, argument->type->scalar, type->scalar) : value;
    }
  }
  for (; filled < result.size(); ++filled) result[filled] = result[0];  // a lone scalar fills a vector
}

const Value* selectElement(const Index& element) {
  const Expr index = element.index();
  const double last = indexCount(element.base()->type) - 1.0;
  const double position = std::max(0.0, std::min(asNumber(*index->constant, index->type->scalar), last));
  return element.base()->constant + static_cast<std::size_t>(position) * element.type->components;
}

}  // namespace

const Value* evaluate(const Expression& expression, Arena& arena) {
  if (const auto* element = expression.as<Index>()) return selectElement(*element);
  if (const auto* access = expression.as<FieldAccess>())
    return access->base()->constant + access->base()->type->structure->firstComponentOf(access->fieldIndex);
  if (const auto* choice = expression.as<Conditional>())
    return (choice->condition()->constant->asBool() ? choice->whenTrue() : choice->whenFalse())->constant;
  const auto* swizzle = expression.as<Swizzle>();
  if (swizzle && swizzle->type->isScalar()) return swizzle->base()->constant + swizzle->selected[0];

  const std::span<Value> result = arena.makeArray<Value>(expression.type->components);
  if (swizzle) {
    for (std::size_t i = 0; i < result.size(); ++i) result[i] = swizzle->base()->constant[swizzle->selected[i]];
  } else if (const auto* unary = expression.as<Unary>()) {
    for (std::size_t i = 0; i < result.size(); ++i)
      result[i] = applyUnary(unary->op, unary->type->scalar, unary->operand()->constant[i]);
  } else if (const auto* binary = expression.as<Binary>()) {
    evaluateBinary(*binary, result);
  } else if (const auto* construct = expression.as<Construct>()) {
    evaluateConstruct(*construct, result);
  } else {
    evaluateBuiltin(expression.cast<BuiltinCall>(), result);
  }
  return result.data();
}

}  // namespace refract
