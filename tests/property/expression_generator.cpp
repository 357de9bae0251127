#include "expression_generator.h"

#include <algorithm>
#include <utility>

namespace refract::test {
namespace {

// In a pattern, `$` and a digit stand for a value of the kind with that number.
struct Operation {
  Kind result;
  std::string_view pattern;
};

// clang-format off
constexpr auto kOperations = std::to_array<Operation>({
    {Kind::Int, "($0 + $0)"}, {Kind::Int, "($0 - $0)"}, {Kind::Int, "($0 * $0)"}, {Kind::Int, "($0 ^ $0)"},
    {Kind::Int, "(- $0)"}, {Kind::Int, "tick($0)"}, {Kind::Int, "(($0 & 255) / (($0 & 3) + 1))"},
    {Kind::Int, "($0 >> ($0 & 7))"}, {Kind::Int, "int($1)"}, {Kind::Int, "int($2)"}, {Kind::Int, "min($0, $0)"},
    {Kind::Int, "abs($0 & 63)"}, {Kind::Int, "int(uint($0 & 255) % 7u)"},
    {Kind::Bool, "($0 < $0)"}, {Kind::Bool, "(($0 & 1) == 0)"}, {Kind::Bool, "(! $1)"}, {Kind::Bool, "($1 ^^ $1)"},
    {Kind::Bool, "($2 >= $2)"}, {Kind::Bool, "($7 == $7)"}, {Kind::Bool, "($8 != $8)"}, {Kind::Bool, "($6 == $6)"},
    {Kind::Bool, "any(lessThan($4, $4))"},
    {Kind::Float, "float($0 & 15)"}, {Kind::Float, "mod($2 * $2 + $2, 16.0)"}, {Kind::Float, "abs($2 - $2)"},
    {Kind::Float, "mod(dot($5, $5), 16.0)"},
    {Kind::Ivec2, "ivec2($0, $0)"}, {Kind::Ivec2, "ivec2($5)"}, {Kind::Ivec2, "($3 * $0)"}, {Kind::Ivec2, "ivec2($4)"},
    {Kind::Ivec3, "ivec3($0)"}, {Kind::Ivec3, "ivec3($0, $3)"}, {Kind::Ivec3, "($4 + $4)"},
    {Kind::Ivec3, "max($4, $0)"}, {Kind::Ivec3, "ivec3($6)"},
    {Kind::Vec2, "vec2($2, $1)"}, {Kind::Vec2, "mod($6 * $5, 16.0)"}, {Kind::Vec2, "mod($5 * $6, 16.0)"},
    {Kind::Vec2, "mix($5, $5, bvec2($1, $0))"},
    {Kind::Mat2, "mat2($5, $5)"}, {Kind::Mat2, "mat2($2)"}, {Kind::Mat2, "transpose($6)"},
    {Kind::Mat2, "mat2($2, $5, $2)"},
    {Kind::Ints, "int[3]($0, $0, $0)"},
    {Kind::Record, "Record($0, $4, $7, $1, $6)"},
    {Kind::Records, "Record[2]($8, $8)"},
});

struct Part {
  Kind whole;
  Kind part;
  std::string_view pattern;
};

constexpr auto kParts = std::to_array<Part>({
    {Kind::Ivec2, Kind::Int, ".y"}, {Kind::Ivec2, Kind::Int, "[$0 & 1]"},
    {Kind::Ivec3, Kind::Int, ".x"}, {Kind::Ivec3, Kind::Int, "[($0 & 15) % 3]"}, {Kind::Ivec3, Kind::Ivec2, ".zx"},
    {Kind::Ivec3, Kind::Ivec2, ".yz"},
    {Kind::Vec2, Kind::Float, ".x"}, {Kind::Vec2, Kind::Float, "[$0 & 1]"},
    {Kind::Mat2, Kind::Vec2, "[1]"}, {Kind::Mat2, Kind::Vec2, "[$0 & 1]"},
    {Kind::Ints, Kind::Int, "[2]"}, {Kind::Ints, Kind::Int, "[($0 & 15) % 3]"},
    {Kind::Record, Kind::Int, ".count"}, {Kind::Record, Kind::Ivec3, ".vector"}, {Kind::Record, Kind::Ints, ".list"},
    {Kind::Record, Kind::Bool, ".flag"}, {Kind::Record, Kind::Mat2, ".matrix"},
    {Kind::Records, Kind::Record, "[0]"}, {Kind::Records, Kind::Record, "[$0 & 1]"},
});
// clang-format on

bool holds(Kind whole, Kind part) {
  return whole == part ||
         std::ranges::any_of(kParts, [&](const Part& each) { return each.whole == whole && holds(each.part, part); });
}

}  // namespace

std::string nameOf(Kind kind) {
  constexpr std::array kNames{"int",  "bool", "float",  "ivec2",  "ivec3",
                              "vec2", "mat2", "int[3]", "Record", "Record[2]"};
  return kNames[static_cast<std::size_t>(kind)];
}

// Keeps the operands of one operator from writing what another of them touches.
class ExpressionGenerator::Operands {
public:
  explicit Operands(ExpressionGenerator& generator)
      : generator_(generator), outerAllowed_(generator.allowed_), outerTouched_(std::exchange(generator.touched, {})) {}
  Operands(const Operands&) = delete;
  Operands& operator=(const Operands&) = delete;
  ~Operands() {
    generator_.allowed_ = outerAllowed_;
    generator_.touched.add(outerTouched_);
  }

  void next() const {
    const Access& earlier = generator_.touched;
    generator_.allowed_.reads &= ~earlier.writes;
    generator_.allowed_.writes &= ~(earlier.reads | earlier.writes);
  }

private:
  ExpressionGenerator& generator_;
  Access outerAllowed_;
  Access outerTouched_;
};

std::string ExpressionGenerator::literal(Kind kind) {
  if (kind == Kind::Int) return std::to_string(choices_.below(20));
  if (kind == Kind::Bool) return choices_.oneIn(2) ? "true" : "false";
  if (kind == Kind::Float) return std::to_string(choices_.below(16)) + ".0";
  return fill(std::ranges::find(kOperations, kind, &Operation::result)->pattern, -1);
}

std::string ExpressionGenerator::value(Kind kind, int depth) {
  if (depth < 0) return literal(kind);
  const int inner = depth - 1;
  std::optional<std::string> text;
  switch (choices_.below(depth == 0 ? 4 : 15)) {
    case 0: break;
    case 1:
    case 2:
    case 3: text = place(kind, inner, false); break;
    case 4:
    case 5: text = assignment(kind, inner); break;
    case 6:
    case 7: text = call(kind, inner); break;
    case 8: text = "(" + sideEffect(inner); return *text + ", " + value(kind, inner) + ")";
    case 9:
      text = "(" + value(Kind::Bool, inner);
      *text += " ? " + value(kind, inner);
      return *text + " : " + value(kind, inner) + ")";
    case 10:
      if (const auto whole = static_cast<Kind>(choices_.below(kKindCount)); holds(whole, kind)) {
        const Operands operands(*this);
        text = value(whole, inner);
        operands.next();
        return *text + selection(whole, kind, inner);
      }
      [[fallthrough]];
    default: return operation(kind, inner);
  }
  if (!text && depth > 0) text = place(kind, inner, false);
  return text ? *text : literal(kind);
}

std::string ExpressionGenerator::sideEffect(int depth) {
  const auto kind = choices_.oneIn(2) ? static_cast<Kind>(choices_.below(kKindCount)) : Kind::Int;
  if (choices_.oneIn(5)) return value(kind, depth);
  const auto text = choices_.oneIn(4) ? call(kind, depth) : assignment(kind, depth);
  return text ? *text : fill("tick($0)", depth);
}

std::string ExpressionGenerator::operation(Kind kind, int depth) {
  if (kind == Kind::Bool && choices_.oneIn(2)) {
    std::string text = "(" + value(Kind::Bool, depth);
    text += choices_.oneIn(2) ? " && " : " || ";
    return text + value(Kind::Bool, depth) + ")";
  }
  std::vector<std::string_view> patterns;
  for (const Operation& each : kOperations)
    if (each.result == kind) patterns.push_back(each.pattern);
  return fill(choices_.among(patterns), depth);
}

std::string ExpressionGenerator::fill(std::string_view pattern, int depth) {
  const Operands operands(*this);
  std::string text;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (pattern[i] != '$') {
      text += pattern[i];
      continue;
    }
    text += value(static_cast<Kind>(pattern[++i] - '0'), depth);
    operands.next();
  }
  return text;
}

std::string ExpressionGenerator::selection(Kind whole, Kind part, int depth) {
  const Operands operands(*this);
  std::string text;
  while (whole != part) {
    std::vector<Part> ways;
    for (const Part& each : kParts)
      if (each.whole == whole && holds(each.part, part)) ways.push_back(each);
    const Part way = choices_.among(ways);
    text += fill(way.pattern, std::max(depth, 0));
    operands.next();
    whole = way.part;
  }
  return text;
}

std::optional<std::string> ExpressionGenerator::place(Kind kind, int depth, bool written) {
  std::vector<std::size_t> candidates;
  for (std::size_t i = 0; i < variables.size(); ++i) {
    const GeneratedVariable& variable = variables[i];
    const bool hidden =
        std::ranges::count(std::span(variables).subspan(i + 1), variable.name, &GeneratedVariable::name) > 0;
    const bool usable = allowed_.reads[i] && (!written || (variable.writable && allowed_.writes[i]));
    if (!hidden && usable && holds(variable.kind, kind)) candidates.push_back(i);
  }
  if (candidates.empty()) return std::nullopt;

  const std::size_t chosen = choices_.among(candidates);
  const Operands operands(*this);
  touched.reads.set(chosen);
  operands.next();
  std::string text = variables[chosen].name + selection(variables[chosen].kind, kind, depth);
  if (written) touched.writes.set(chosen);
  return text;
}

std::optional<std::string> ExpressionGenerator::assignment(Kind kind, int depth) {
  const Operands operands(*this);
  const auto target = place(kind, depth, true);
  if (!target) return std::nullopt;
  operands.next();
  const bool counts = kind == Kind::Int || kind == Kind::Ivec2 || kind == Kind::Ivec3;
  if (counts && choices_.oneIn(3)) return choices_.oneIn(2) ? "(--" + *target + ")" : "(" + *target + "++)";
  constexpr std::array kOperators{" = ", " += ", " *= ", " ^= "};
  const std::string text = "(" + *target + (counts ? choices_.among(kOperators) : kOperators[0]);
  return text + value(kind, depth) + ")";
}

std::optional<std::string> ExpressionGenerator::call(Kind kind, int depth) {
  std::vector<const GeneratedFunction*> candidates;
  for (const GeneratedFunction& each : functions) {
    const bool allowed =
        (each.globals.reads & ~allowed_.reads).none() && (each.globals.writes & ~allowed_.writes).none();
    if (allowed && holds(each.result, kind)) candidates.push_back(&each);
  }
  if (candidates.empty()) return std::nullopt;

  const GeneratedFunction& function = *choices_.among(candidates);
  const Operands operands(*this);
  touched.add(function.globals);
  std::string arguments;
  for (const auto& [qualifier, parameter] : function.parameters) {
    operands.next();
    const auto argument = qualifier == "in" ? value(parameter, depth) : place(parameter, depth, true);
    if (!argument) return std::nullopt;
    arguments += (arguments.empty() ? "" : ", ") + *argument;
  }
  operands.next();
  return function.name + "(" + arguments + ")" + selection(function.result, kind, depth);
}

}  // namespace refract::test
