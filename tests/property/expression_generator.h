#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "choices.h"

namespace refract::test {

// The types of a generated shader. Floats hold whole numbers below 16, so that every result is exact.
enum class Kind : std::uint8_t { Int, Bool, Float, Ivec2, Ivec3, Vec2, Mat2, Ints, Record, Records };
inline constexpr std::size_t kKindCount = 10;
std::string nameOf(Kind kind);

inline constexpr std::size_t kMostVariables = 64;

// Of variables, by their position among those in scope. It says what code does, or what it may do.
struct Access {
  std::bitset<kMostVariables> reads;
  std::bitset<kMostVariables> writes;

  static Access any() { return {~decltype(reads)(), ~decltype(writes)()}; }
  void add(const Access& other) {
    reads |= other.reads;
    writes |= other.writes;
  }
};

struct GeneratedVariable {
  std::string name;
  Kind kind;
  bool writable = true;
};

struct GeneratedFunction {
  struct Parameter {
    std::string_view qualifier;
    Kind kind;
  };
  std::string name;
  Kind result;
  std::vector<Parameter> parameters;
  Access globals;
};

// Writes expressions full of side effects, none of which depends on an order that the language leaves open.
class ExpressionGenerator {
public:
  explicit ExpressionGenerator(Choices& choices) : choices_(choices) {}

  // Each of these adds what it touches to `touched`.
  std::string value(Kind kind, int depth);
  std::string sideEffect(int depth);
  std::string literal(Kind kind);

  std::vector<GeneratedVariable> variables;  // a later one hides an earlier one of its name
  std::vector<GeneratedFunction> functions;
  Access touched;

private:
  class Operands;

  std::string operation(Kind kind, int depth);
  std::string fill(std::string_view pattern, int depth);
  std::string selection(Kind whole, Kind part, int depth);
  std::optional<std::string> place(Kind kind, int depth, bool written);
  std::optional<std::string> assignment(Kind kind, int depth);
  std::optional<std::string> call(Kind kind, int depth);

  Choices& choices_;
  Access allowed_ = Access::any();
};

}  // namespace refract::test
