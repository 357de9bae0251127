#pragma once

#include <bit>
#include <cstdint>

namespace refract {

// One component of a constant. A constant is `type->components` of them in a row: matrices by column, arrays by
// element, structs by field. The type says how to read each; a bool is 0 or 1.
struct Value {
  std::uint32_t bits = 0;

  static constexpr Value of(float value) { return {std::bit_cast<std::uint32_t>(value)}; }
  static constexpr Value of(std::int32_t value) { return {std::bit_cast<std::uint32_t>(value)}; }
  static constexpr Value of(std::uint32_t value) { return {value}; }
  static constexpr Value of(bool value) { return {value ? 1U : 0U}; }

  constexpr float asFloat() const { return std::bit_cast<float>(bits); }
  constexpr std::int32_t asInt() const { return std::bit_cast<std::int32_t>(bits); }
  constexpr std::uint32_t asUint() const { return bits; }
  constexpr bool asBool() const { return bits != 0; }
};

}  // namespace refract
