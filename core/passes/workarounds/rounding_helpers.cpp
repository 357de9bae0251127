#include "core/passes/workarounds/rounding_helpers.h"

#include <fmt/core.h>

#include "core/passes/emulation.h"

namespace refract {
namespace {

constexpr float kLargestMediump = 65504;
constexpr float kFractionBits = 10;
constexpr float kLowestLastBit = -25;  // as an exponent
constexpr float kLargestLowp = 2;
constexpr float kLowpSteps = 256;

}  // namespace

// ESSL 1.00 has no trunc().
Expr RoundingHelpers::truncated(Expr value) {
  return b_.mul(b_.call(Builtin::Sign, {value}), b_.call(Builtin::Floor, {b_.call(Builtin::Abs, {value})}));
}

Expr RoundingHelpers::clamped(Expr value, float largest) {
  return b_.call(Builtin::Clamp, {value, b_.literal(-largest), b_.literal(largest)});
}

Stmt RoundingHelpers::mediumpBody(Expr x) {
  const Variable* size = b_.variable("size", x->type, Precision::High);
  const Variable* exponent = b_.variable("exponent", x->type, Precision::High);
  const Expr e = b_.ref(exponent);
  // Just below a power of two, log2() may round up to it.
  const Expr reached = b_.call(Builtin::Step, {b_.call(Builtin::Exp2, {e}), b_.ref(size)});
  const Expr notFlushed = b_.call(Builtin::Step, {b_.literal(kLowestLastBit), e});
  return b_.block({
      b_.store(x, clamped(x, kLargestMediump)),
      b_.declare(size, b_.add(b_.call(Builtin::Abs, {x}), b_.literal(1e-30F))),
      b_.declare(exponent, b_.call(Builtin::Floor, {b_.call(Builtin::Log2, {b_.ref(size)})})),
      b_.statement(b_.assign(e, b_.sub(reached, b_.literal(kFractionBits + 1)), BinaryOp::Add)),
      b_.statement(b_.assign(x, b_.call(Builtin::Exp2, {b_.unary(UnaryOp::Negate, e)}), BinaryOp::Multiply)),
      b_.returnValue(b_.mul(b_.mul(truncated(x), b_.call(Builtin::Exp2, {e})), notFlushed)),
  });
}

Stmt RoundingHelpers::matrixBody(Expr matrix, Precision precision) {
  std::vector<Expr> columns(matrix->type->columns);
  for (std::size_t i = 0; i < columns.size(); ++i)
    columns[i] = round(b_.index(matrix, b_.literal(static_cast<std::int32_t>(i))), precision);
  return b_.returnValue(b_.construct(matrix->type, columns));
}

Expr RoundingHelpers::round(Expr value, Precision precision) {
  const Type* type = value->type;
  const std::string name = fmt::format("{}{}_{}", kEmulationPrefix, nameOf(precision), type->name);
  const Function*& function = functions_[name];
  if (!function) {
    const Variable* parameter = b_.variable("x", type, Precision::High, Storage::InParameter);
    const Expr x = b_.ref(parameter);
    Stmt body = nullptr;
    if (type->isMatrix())
      body = matrixBody(x, precision);
    else if (precision == Precision::Medium)
      body = mediumpBody(x);
    else
      body = b_.block({b_.store(x, b_.mul(clamped(x, kLargestLowp), b_.literal(kLowpSteps))),
                       b_.returnValue(b_.div(truncated(x), b_.literal(kLowpSteps)))});
    function = b_.function(name, type, Precision::High, {parameter});
    b_.declareGlobal(b_.define(function, body));
  }
  return b_.call(function, {value});
}

Expr RoundingHelpers::compoundAssign(BinaryOp op, Expr target, Expr value, Precision precision) {
  constexpr std::array kVerbs{"add", "subtract", "multiply", "divide"};
  const std::string name = fmt::format("{}{}_{}_{}_{}", kEmulationPrefix, nameOf(precision),
                                       kVerbs[static_cast<std::size_t>(op)], target->type->name, value->type->name);
  const Function*& function = functions_[name];
  if (!function) {
    const Variable* x = b_.variable("x", target->type, Precision::High, Storage::InOutParameter);
    const Variable* y = b_.variable("y", value->type, Precision::High, Storage::InParameter);
    const Expr result = round(b_.binary(op, round(b_.ref(x), precision), b_.ref(y)), precision);
    function = b_.function(name, target->type, Precision::High, {x, y});
    b_.declareGlobal(b_.define(function, b_.block({b_.store(b_.ref(x), result), b_.returnValue(b_.ref(x))})));
  }
  return b_.call(function, {target, value});
}

}  // namespace refract
