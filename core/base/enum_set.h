#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

namespace refract {

// A set of the values of an enum, one bit each.
template <class Enum, class Bits = std::uint64_t>
class EnumSet {
public:
  class Iterator {
  public:
    constexpr explicit Iterator(Bits rest) : rest_(rest) {}
    constexpr Enum operator*() const { return static_cast<Enum>(std::countr_zero(rest_)); }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    constexpr bool operator==(const Iterator&) const = default;

  private:
    Bits rest_;
  };

  constexpr EnumSet() = default;
  constexpr EnumSet(Enum value) : bits_(bitOf(value)) {}
  constexpr EnumSet(std::initializer_list<Enum> values) {
    for (const Enum value : values) bits_ |= bitOf(value);
  }

  constexpr bool has(Enum value) const { return (bits_ & bitOf(value)) != 0; }
  constexpr bool hasAny(EnumSet other) const { return (bits_ & other.bits_) != 0; }
  constexpr bool hasAll(EnumSet other) const { return (bits_ & other.bits_) == other.bits_; }
  constexpr bool empty() const { return bits_ == 0; }

  constexpr EnumSet operator|(EnumSet other) const { return fromBits(bits_ | other.bits_); }
  constexpr EnumSet operator&(EnumSet other) const { return fromBits(bits_ & other.bits_); }
  constexpr EnumSet operator-(EnumSet other) const { return fromBits(bits_ & ~other.bits_); }
  constexpr EnumSet& operator|=(EnumSet other) { return *this = *this | other; }
  constexpr EnumSet& operator-=(EnumSet other) { return *this = *this - other; }
  constexpr bool operator==(const EnumSet&) const = default;

  constexpr Iterator begin() const { return Iterator(bits_); }
  constexpr Iterator end() const { return Iterator(0); }

private:
  static constexpr Bits bitOf(Enum value) { return static_cast<Bits>(Bits{1} << static_cast<unsigned>(value)); }
  static constexpr EnumSet fromBits(std::uint64_t bits) {
    EnumSet set;
    set.bits_ = static_cast<Bits>(bits);
    return set;
  }

  Bits bits_ = 0;
};

}  // namespace refract
