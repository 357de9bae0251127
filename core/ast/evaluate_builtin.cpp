// Built-ins are worked out in doubles, which hold every int and uint exactly, and are rounded once at the end.

#include "core/ast/evaluate_builtin.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

namespace refract {
namespace {

using enum Builtin;

// A scalar stands for a vector of any size.
Value componentOf(Expr argument, std::size_t index) {
  return argument->constant[argument->type->isScalar() ? 0 : index];
}

double numberOf(Expr argument, std::size_t index) {
  const Value value = componentOf(argument, index);
  if (argument->type->scalar == Scalar::Float) return value.asFloat();
  return argument->type->scalar == Scalar::Int ? static_cast<double>(value.asInt())
                                               : static_cast<double>(value.asUint());
}

Value valueOf(double number, Scalar scalar = Scalar::Float) {
  if (scalar == Scalar::Float) return Value::of(static_cast<float>(number));
  return {static_cast<std::uint32_t>(static_cast<std::int64_t>(number))};
}

// Unlike std::clamp it takes bounds in any order, and turns NaN into a number.
double clamped(double x, double low, double high) { return std::fmin(std::fmax(x, low), high); }

double ofNumbers(Builtin builtin, double x, double y, double z) {
  constexpr double kDegree = std::numbers::pi / 180;
  switch (builtin) {
    case Radians: return x * kDegree;
    case Degrees: return x / kDegree;
    case Sin: return std::sin(x);
    case Cos: return std::cos(x);
    case Tan: return std::tan(x);
    case Asin: return std::asin(x);
    case Acos: return std::acos(x);
    case Atan: return std::atan(x);
    case Atan2: return std::atan2(x, y);
    case Sinh: return std::sinh(x);
    case Cosh: return std::cosh(x);
    case Tanh: return std::tanh(x);
    case Asinh: return std::asinh(x);
    case Acosh: return std::acosh(x);
    case Atanh: return std::atanh(x);
    case Pow: return std::pow(x, y);
    case Exp: return std::exp(x);
    case Log: return std::log(x);
    case Exp2: return std::exp2(x);
    case Log2: return std::log2(x);
    case Sqrt: return std::sqrt(x);
    case InverseSqrt: return 1 / std::sqrt(x);
    case Abs: return std::abs(x);
    case Sign: return (x > 0) - (x < 0);
    case Floor: return std::floor(x);
    case Trunc: return std::trunc(x);
    case Round:
    case RoundEven: return std::nearbyint(x);
    case Ceil: return std::ceil(x);
    case Fract: return x - std::floor(x);
    case Mod: return x - y * std::floor(static_cast<float>(x / y));  // as a device would: mod(1.0, 0.1) is near 0
    case Min: return y < x ? y : x;
    case Max: return x < y ? y : x;
    case Clamp: return clamped(x, y, z);
    case Mix: return x * (1 - z) + y * z;
    case MixSelect: return z != 0 ? y : x;
    case Step: return y < x ? 0 : 1;
    case SmoothStep: {
      const double t = clamped((z - x) / (y - x), 0, 1);
      return t * t * (3 - 2 * t);
    }
    case IsNan: return std::isnan(x);
    case IsInf: return std::isinf(x);
    case Fma: return x * y + z;
    case Ldexp: return std::ldexp(x, static_cast<int>(y));
    case MatrixCompMult: return x * y;
    case LessThan: return x < y;
    case LessThanEqual: return x <= y;
    case GreaterThan: return x > y;
    case GreaterThanEqual: return x >= y;
    case Equal: return x == y;
    case NotEqual: return x != y;
    default: return x == 0;  // not()
  }
}

std::uint32_t ofBits(const BuiltinCall& call, std::size_t index) {
  const auto arguments = call.arguments();
  const std::uint32_t bits = componentOf(arguments[0], index).bits;
  const bool isSigned = arguments[0]->type->scalar == Scalar::Int;
  switch (call.builtin()) {
    case BitfieldExtract:
    case BitfieldInsert: {
      const std::uint32_t offset = arguments[arguments.size() - 2]->constant->bits;
      const std::uint32_t count = arguments.back()->constant->bits;
      const bool selectsNothing = count == 0 || count > 32 || offset > 32 - count;
      if (selectsNothing) return call.builtin() == BitfieldInsert ? bits : 0;
      const std::uint32_t mask = ~0U >> (32 - count) << offset;
      if (call.builtin() == BitfieldInsert)
        return (bits & ~mask) | (componentOf(arguments[1], index).bits << offset & mask);
      const std::uint32_t atTop = bits << (32 - count - offset);
      return isSigned ? Value::of(Value{atTop}.asInt() >> (32 - count)).bits : atTop >> (32 - count);
    }
    case BitfieldReverse: {
      std::uint32_t reversed = 0;
      for (unsigned bit = 0; bit < 32; ++bit) reversed = reversed << 1 | (bits >> bit & 1);
      return reversed;
    }
    case BitCount: return static_cast<std::uint32_t>(std::popcount(bits));
    case FindLsb: return bits == 0 ? ~0U : static_cast<std::uint32_t>(std::countr_zero(bits));
    case FindMsb: return std::bit_width(isSigned && Value{bits}.asInt() < 0 ? ~bits : bits) - 1U;
    default: return bits;  // the bit casts
  }
}

constexpr std::uint32_t kHalfSign = 0x8000, kHalfInfinity = 0x7C00, kHalfNan = 0x7E00;

std::uint32_t toHalf(double x) {
  const std::uint32_t sign = std::signbit(x) ? kHalfSign : 0;
  if (!std::isfinite(x)) return sign | (std::isnan(x) ? kHalfNan : kHalfInfinity);
  const int exponent = std::max(std::ilogb(x), -14);
  // The leading one, and a carry out of the rounding, both add to the exponent field.
  const auto mantissa = static_cast<std::uint32_t>(std::nearbyint(std::ldexp(std::abs(x), 10 - exponent)));
  return sign | std::min((static_cast<std::uint32_t>(exponent + 14) << 10) + mantissa, kHalfInfinity);
}

double fromHalf(std::uint32_t half) {
  const auto exponent = static_cast<int>(half >> 10 & 31);
  const std::uint32_t mantissa = half & 1023;
  double magnitude = exponent == 0 ? std::ldexp(mantissa, -24) : std::ldexp(mantissa + 1024, exponent - 25);
  if (exponent == 31)
    magnitude = mantissa == 0 ? std::numeric_limits<double>::infinity() : std::numeric_limits<double>::quiet_NaN();
  return (half & kHalfSign) != 0 ? -magnitude : magnitude;
}

Value pack(Builtin builtin, Expr vector) {
  const unsigned width = 32U / vector->type->rows;
  const std::uint32_t mask = (1U << width) - 1;
  const bool isSigned = builtin == PackSnorm2x16 || builtin == PackSnorm4x8;
  Value packed;
  for (unsigned i = 0; i < vector->type->rows; ++i) {
    const double x = numberOf(vector, i);
    const double exact = isSigned ? clamped(x, -1, 1) * (mask >> 1) : clamped(x, 0, 1) * mask;
    const float scaled = std::nearbyint(static_cast<float>(exact));
    packed.bits |= (builtin == PackHalf2x16 ? toHalf(x) : valueOf(scaled, Scalar::Int).bits & mask) << (i * width);
  }
  return packed;
}

void unpack(Builtin builtin, std::uint32_t packed, std::span<Value> result) {
  const std::size_t width = 32 / result.size();
  const std::uint32_t mask = (1U << width) - 1;
  const std::uint32_t largestSigned = mask >> 1;
  for (std::size_t i = 0; i < result.size(); ++i) {
    const std::uint32_t bits = packed >> (i * width) & mask;
    const double number = bits;
    if (builtin == UnpackSnorm2x16 || builtin == UnpackSnorm4x8)
      result[i] = valueOf(std::max((bits > largestSigned ? number - mask - 1 : number) / largestSigned, -1.0));
    else
      result[i] = valueOf(builtin == UnpackHalf2x16 ? fromHalf(bits) : number / mask);
  }
}

double dot(Expr a, Expr b) {
  double sum = 0;
  for (std::size_t i = 0; i < a->type->rows; ++i) sum += numberOf(a, i) * numberOf(b, i);
  return sum;
}

// Of the matrix without the columns and rows whose bits are set.
double minorOf(Expr matrix, unsigned withoutColumns, unsigned withoutRows) {
  const unsigned size = matrix->type->rows;
  const auto column = static_cast<unsigned>(std::countr_one(withoutColumns));
  if (column >= size) return 1;
  double sum = 0;
  double sign = 1;
  for (unsigned row = 0; row < size; ++row) {
    if ((withoutRows >> row & 1) != 0) continue;
    sum += sign * numberOf(matrix, column * size + row) *
           minorOf(matrix, withoutColumns | 1U << column, withoutRows | 1U << row);
    sign = -sign;
  }
  return sum;
}

// One component of a function that mixes the components of its arguments.
double ofVectors(const BuiltinCall& call, unsigned index) {
  const auto arguments = call.arguments();
  const Expr a = arguments[0];
  const Expr b = arguments.size() > 1 ? arguments[1] : a;
  const unsigned column = index / call.type->rows;
  const unsigned row = index % call.type->rows;
  switch (call.builtin()) {
    case Length: return std::sqrt(dot(a, a));
    case Distance: {
      double distance = 0;
      for (std::size_t i = 0; i < a->type->rows; ++i) distance = std::hypot(distance, numberOf(a, i) - numberOf(b, i));
      return distance;
    }
    case Dot: return dot(a, b);
    case Cross:
      return numberOf(a, (row + 1) % 3) * numberOf(b, (row + 2) % 3) -
             numberOf(a, (row + 2) % 3) * numberOf(b, (row + 1) % 3);
    case Normalize: return numberOf(a, row) / std::sqrt(dot(a, a));
    case FaceForward: return dot(arguments[2], b) < 0 ? numberOf(a, row) : -numberOf(a, row);
    case Reflect: return numberOf(a, row) - 2 * dot(a, b) * numberOf(b, row);
    case Refract: {
      const double eta = numberOf(arguments[2], 0);
      const double cosine = dot(a, b);
      const double k = 1 - eta * eta * (1 - cosine * cosine);
      return k < 0 ? 0 : eta * numberOf(a, row) - (eta * cosine + std::sqrt(k)) * numberOf(b, row);
    }
    case OuterProduct: return numberOf(a, row) * numberOf(b, column);
    case Transpose: return numberOf(a, row * a->type->rows + column);
    case Determinant: return minorOf(a, 0, 0);
    case Inverse: return ((row + column) % 2 == 0 ? 1 : -1) * minorOf(a, 1U << row, 1U << column) / minorOf(a, 0, 0);
    case Any: return dot(a, a) > 0;
    default: return dot(a, a) == a->type->rows;  // all()
  }
}

}  // namespace

void evaluateBuiltin(const BuiltinCall& call, std::span<Value> result) {
  const Builtin builtin = call.builtin();
  const auto arguments = call.arguments();
  const auto isIn = [builtin](Builtin first, Builtin last) { return first <= builtin && builtin <= last; };
  if (isIn(UnpackSnorm2x16, UnpackUnorm4x8)) return unpack(builtin, arguments[0]->constant->bits, result);
  for (unsigned i = 0; i < result.size(); ++i) {
    const auto number = [&](std::size_t which) { return which < arguments.size() ? numberOf(arguments[which], i) : 0; };
    if (isIn(PackSnorm2x16, PackUnorm4x8))
      result[i] = pack(builtin, arguments[0]);
    else if (isIn(FloatBitsToInt, UintBitsToFloat) || isIn(BitfieldExtract, FindMsb))
      result[i].bits = ofBits(call, i);
    else if (isIn(Length, Refract) || isIn(OuterProduct, Inverse) || isIn(Any, All))
      result[i] = valueOf(ofVectors(call, i), call.type->scalar);
    else
      result[i] = valueOf(ofNumbers(builtin, number(0), number(1), number(2)), call.type->scalar);
  }
}

}  // namespace refract
