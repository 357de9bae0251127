#include "core/emit/hlsl/builtins.h"

#include "core/emit/hlsl/expressions.h"
#include "core/emit/hlsl/images.h"
#include "core/emit/hlsl/math_helpers.h"
#include "core/emit/hlsl/textures.h"

namespace refract::hlsl {
namespace {

// The intrinsic that does the same.
std::string_view intrinsicOf(const BuiltinCall& call, Stage stage) {
  using enum Builtin;
  switch (call.builtin()) {
    case InverseSqrt: return "rsqrt";
    case Fract: return "frac";
    case Mix: return "lerp";
    case RoundEven: return "round";
    case FloatBitsToInt: return "asint";
    case FloatBitsToUint: return "asuint";
    case IntBitsToFloat:
    case UintBitsToFloat: return "asfloat";
    case Fma: return "mad";
    case DFdx: return "ddx";
    case DFdy: return "ddy";
    case Barrier: return "GroupMemoryBarrierWithGroupSync";
    case MemoryBarrierShared: return "GroupMemoryBarrier";
    case MemoryBarrierBuffer:
    case MemoryBarrierImage: return "DeviceMemoryBarrier";
    case MemoryBarrier:
    case GroupMemoryBarrier: return stage == Stage::Compute ? "AllMemoryBarrier" : "DeviceMemoryBarrier";
    default: return call.overload->name;
  }
}

// HLSL's operators work on each component.
std::optional<BinaryOp> operatorOf(Builtin builtin) {
  switch (builtin) {
    case Builtin::LessThan: return BinaryOp::Less;
    case Builtin::LessThanEqual: return BinaryOp::LessEqual;
    case Builtin::GreaterThan: return BinaryOp::Greater;
    case Builtin::GreaterThanEqual: return BinaryOp::GreaterEqual;
    case Builtin::Equal: return BinaryOp::Equal;
    case Builtin::NotEqual: return BinaryOp::NotEqual;
    default: return std::nullopt;
  }
}

}  // namespace

void writeBuiltinCall(Context& c, const BuiltinCall& call, Precedence loosest) {
  const Builtin builtin = call.builtin();
  const auto arguments = call.arguments();
  if (!arguments.empty() && arguments[0]->type->isSampler()) return writeTextureCall(c, call);
  if (!arguments.empty() && arguments[0]->type->isImage()) return writeImageCall(c, call);
  if (const std::string_view helper = mathHelper(c, call); !helper.empty()) return writeCall(c, helper, arguments);

  if (const auto op = operatorOf(builtin)) {
    const Parentheses parentheses(c.out, precedenceOf(*op), loosest);
    writeInfix(c, arguments[0], *op, arguments[1]);
  } else if (builtin == Builtin::Not) {
    const Parentheses parentheses(c.out, Precedence::Prefix, loosest);
    c.out << '!';
    writeExpression(c, arguments[0], Precedence::Postfix);
  } else if (builtin == Builtin::Sign && call.type->scalar == Scalar::Float) {
    // HLSL's gives integers.
    c.out << basicName(call.type) << '(';
    writeCall(c, "sign", arguments);
    c.out << ')';
  } else {
    c.needsModel5 |= builtin == Builtin::Fma || builtin >= Builtin::Barrier;
    writeCall(c, intrinsicOf(call, c.stage), arguments);
  }
}

bool isLeftOut(Context& c, const BuiltinCall& call) {
  const bool interlocks = call.builtin() == Builtin::BeginInterlock || call.builtin() == Builtin::EndInterlock;
  c.ordersFragments |= interlocks;
  return interlocks || (call.builtin() >= Builtin::Barrier && c.stage == Stage::Vertex);
}

}  // namespace refract::hlsl
