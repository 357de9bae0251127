// Microsoft's optimiser folds small whole powers wrongly.
//   pow(x, 3.0)  ->  x * x * x        pow(f(), -2.0)  ->  (t = f(), 1.0 / (t * t))

#include <cmath>

#include "core/passes/idioms.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

constexpr float kLowestExponent = -5;
constexpr float kHighestExponent = 9;
constexpr float kTolerance = 0.0001F;

const Program* expandIntegerPow(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return replaceCalls(program, b, Builtin::Pow, [&](const BuiltinCall& call) -> Expr {
    if (call.type != kFloat || !call.arguments()[1]->constant) return &call;
    const float exponent = call.arguments()[1]->constant->asFloat();
    const float whole = std::round(exponent);
    const bool small = exponent >= kLowestExponent && exponent <= kHighestExponent;
    if (!small || std::abs(exponent - whole) > kTolerance || std::abs(whole) < 2) return &call;
    return reuse(b, atPrecision(b, call.arguments()[0], call.precision), [&](Expr x) {
      Expr product = x;
      for (int factors = std::abs(static_cast<int>(whole)); factors > 1; --factors) product = b.mul(product, x);
      return whole < 0 ? b.div(b.literal(1.0F), product) : product;
    });
  });
}

}  // namespace

const Pass kExpandIntegerPow{
    .name = "expand-integer-pow",
    .summary = "Multiplies out pow() of a scalar with a small whole exponent.",
    .role = PassRole::Workaround,
    .triggers = traitOf(NodeKind::BuiltinCall),
    .needs = Fact::ConstantGlobals,
    .run = expandIntegerPow,
};

}  // namespace refract
