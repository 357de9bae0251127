#include <gtest/gtest.h>

#include <random>

#include "core/translate/diagnostic_printer.h"
#include "core/translate/translation.h"
#include "mesa_compiler.h"

namespace refract::test {
namespace {

constexpr std::string_view kHeader = "#version 320 es\nprecision highp float;\nprecision highp int;\n";

struct Constant {
  const Type* type = nullptr;
  std::vector<Value> components;
};

Constant valueOf(const std::string& expression) {
  const auto result = translate({{"value.frag", fmt::format("{}void main() {{ {}; }}", kHeader, expression)}}, {});
  if (result->hasErrors()) throw std::invalid_argument(printDiagnostics(result->diagnostics, result->sources));
  const Expr value = result->shaders[0].tree->main()->body()->statements()[0]->cast<ExpressionStatement>().expression();
  if (!value->constant) throw std::invalid_argument(expression + " is not constant");
  return {value->type, {value->constant, value->constant + value->type->components}};
}

// The driver folds the expression too, and refuses an array of negative size where it disagrees.
std::string disagreementOn(const std::string& expression) {
  const Constant ours = valueOf(expression);
  const Type* type = ours.type;
  // Mesa folds these two by a short polynomial; ArcSinesAreExact holds ours to the true values.
  const double tolerance = expression.starts_with("asin(") || expression.starts_with("acos(") ? 1e-3 : 1e-4;
  std::string test = "true";
  for (std::uint32_t i = 0; i < type->components; ++i) {
    std::string component = "k";
    if (type->isMatrix()) component += fmt::format("[{}]", i / type->rows);
    if (!type->isScalar()) component += fmt::format("[{}]", i % type->rows);
    const float number = ours.components[i].asFloat();
    test += type->scalar == Scalar::Float
                ? fmt::format(" && abs({} - ({:e})) <= {:e}", component, number, tolerance * (1 + std::abs(number)))
                : fmt::format(" && uint({}) == {}u", component, ours.components[i].bits);
  }
  const std::string shader = fmt::format("{}void main() {{ const {} k = {}; float agrees[{} ? 1 : -1]; }}", kHeader,
                                         type->name, expression, test);
  const std::string errors = driverErrorsOf({{"", shader, Stage::Fragment}});
  return errors.empty() ? "" : fmt::format("{}\n{}", shader, errors);
}

class Arguments {
public:
  std::string of(const Type* type, float low, float high, int most) {
    std::string text = fmt::format("{}(", type->name);
    for (std::uint32_t i = 0; i < type->components; ++i)
      text += (i > 0 ? ", " : "") + scalar(type->scalar, low, high, most);
    return text + ")";
  }

  // Within the domain on which the specification defines the function.
  std::string of(Builtin builtin, std::size_t index, const Type* type) {
    using enum Builtin;
    const auto isOneOf = [builtin](std::initializer_list<Builtin> some) {
      return std::ranges::count(some, builtin) > 0;
    };
    if (isOneOf({Asin, Acos, Atanh})) return of(type, -0.9F, 0.9F, 0);
    if (isOneOf({Pow, Log, Log2, Sqrt, InverseSqrt, Acosh})) return of(type, 1, 4, 0);
    if (isOneOf({Clamp, SmoothStep}) && type->scalar == Scalar::Float) {
      const std::size_t lower = builtin == Clamp ? 1 : 0;
      if (index == lower) return of(type, -2, -0.5F, 0);
      if (index == lower + 1) return of(type, 0.5F, 2, 0);
    }
    if (builtin == Clamp && index > 0) return index == 1 ? of(type, 0, 0, 15) : fmt::format("{}(1 << 30)", type->name);
    if (builtin == Ldexp && index == 1) return of(type, 0, 0, 15);
    if ((builtin == BitfieldExtract && index > 0) || (builtin == BitfieldInsert && index > 1))
      return of(type, 0, 0, 16);
    if (isOneOf({IntBitsToFloat, UintBitsToFloat, UnpackHalf2x16})) return fmt::format("{}(0x3F8C4321)", type->name);
    return of(type, -3, 3, 0);
  }

private:
  // Integers are any at all, unless they have a most.
  std::string scalar(Scalar kind, float low, float high, int most) {
    const auto bits = static_cast<std::uint32_t>(random_());
    if (kind == Scalar::Float) return fmt::format("{:e}", low + (high - low) * static_cast<float>(bits % 1000) / 1000);
    if (kind == Scalar::Bool) return bits % 2 == 0 ? "true" : "false";
    return fmt::format("{}u", most > 0 ? bits % static_cast<std::uint32_t>(most + 1) : bits);
  }

  std::mt19937 random_{2027};
};

const Type* typeOf(const TypePattern& pattern, unsigned n, unsigned m) {
  const auto size = [&](std::uint8_t given) -> unsigned {
    if (given == TypePattern::kTwoToFourM) return m;
    if (given == TypePattern::kTwoToFourN) return std::max(n, 2U);
    return given == TypePattern::kOneToFourN ? n : given;
  };
  return basicType(pattern.scalar, size(pattern.columns), size(pattern.rows));
}

TEST(Evaluate, EveryPureBuiltinAgreesWithTheDriver) {
  Arguments arguments;
  for (const Overload& overload : allOverloads()) {
    for (unsigned n = 1; n <= 4 && isPure(overload.builtin); ++n) {
      std::string call = fmt::format("{}(", overload.name);
      for (std::size_t i = 0; i < overload.parameterCount; ++i)
        call += (i > 0 ? ", " : "") + arguments.of(overload.builtin, i, typeOf(overload.parameters[i], n, 2 + n % 3));
      EXPECT_EQ(disagreementOn(call + ")"), "");
    }
  }
}

TEST(Evaluate, OperatorsAgreeWithTheDriver) {
  Arguments arguments;
  const std::array types{kFloat,
                         kVec3,
                         matrixType(2, 3),
                         matrixType(3, 2),
                         kInt,
                         vectorType(Scalar::Int, 2),
                         kUint,
                         vectorType(Scalar::Uint, 2),
                         kBool};
  for (auto op = BinaryOp::Add; op < BinaryOp::Comma; op = static_cast<BinaryOp>(static_cast<int>(op) + 1)) {
    for (const Type* left : types) {
      for (const Type* right : types) {
        if (!resultType(op, left, right)) continue;
        // A remainder is defined only for positive operands.
        const std::string first = arguments.of(left, 1, 3, op == BinaryOp::Remainder ? 9999 : 0);
        const std::string second = arguments.of(right, 1, 3, op == BinaryOp::Remainder ? 999 : isShift(op) ? 31 : 0);
        EXPECT_EQ(disagreementOn(fmt::format("{} {} {}", first, spellingOf(op), second)), "");
      }
    }
  }
}

TEST(Evaluate, ConstructorsAndSelectionsAgreeWithTheDriver) {
  for (const char* expression : {"mat3(2)", "mat4x2(mat3(1, 2, 3, 4, 5, 6, 7, 8, 9))", "mat2(vec4(1, 2, 3, 4))",
                                 "ivec3(mat2(1.5, -2.5, 3.5, 4))", "bvec4(0.0, -0.0, 2, 0u)", "uvec2(-1, true)",
                                 "vec4(ivec2(-3, 4), 4294967295u, false).wzxy", "-ivec2(1, -2)", "~uvec2(1, 2)",
                                 "mat2x3(1, 2, 3, 4, 5, 6)[1].yz", "int[2][2](int[](1, 2), int[](3, 4))[1][0]",
                                 "float[](0.0, 1.0) == float[](-0.0, 1.0)", "(1 < 2 ? vec2(1) : vec2(2))"})
    EXPECT_EQ(disagreementOn(expression), "");
}

TEST(Evaluate, ArcSinesAreExact) {
  EXPECT_FLOAT_EQ(valueOf("degrees(asin(0.5))").components[0].asFloat(), 30);
  EXPECT_FLOAT_EQ(valueOf("degrees(acos(-0.5))").components[0].asFloat(), 120);
}

TEST(Evaluate, PacksHalvesExactly) {
  const auto half = [](const char* number) {
    return valueOf(fmt::format("packHalf2x16(vec2({}, 0))", number)).components[0].bits;
  };
  EXPECT_EQ(half("0.0"), 0U);
  EXPECT_EQ(half("-2.0"), 0xC000U);
  EXPECT_EQ(half("65504.0"), 0x7BFFU);
  EXPECT_EQ(half("65520.0"), 0x7C00U);
  EXPECT_EQ(half("exp2(-24.0)"), 1U);
  EXPECT_EQ(half("2049.0"), 0x6800U);  // a tie goes to the even neighbour
  EXPECT_EQ(valueOf("unpackHalf2x16(1u).x == exp2(-24.0)").components[0].bits, 1U);
}

TEST(Evaluate, GivesDefiniteValuesWhereTheLanguageGivesNone) {
  EXPECT_EQ(valueOf("(-2147483647 - 1) / -1").components[0].bits, 0x80000000U);
  EXPECT_EQ(valueOf("(-2147483647 - 1) % -1").components[0].bits, 0U);
  EXPECT_EQ(valueOf("abs(-2147483647 - 1)").components[0].bits, 0x80000000U);
  EXPECT_EQ(valueOf("7 / 0").components[0].bits, 0U);
  EXPECT_EQ(valueOf("1 << 33").components[0].bits, 2U);
  EXPECT_EQ(valueOf("int(1e30)").components[0].bits, 0x7FFFFFFFU);
  EXPECT_EQ(valueOf("int(sqrt(-1.0))").components[0].bits, 0U);
  EXPECT_EQ(valueOf("bitfieldExtract(-1, 30, 5)").components[0].bits, 0U);
}

}  // namespace
}  // namespace refract::test
