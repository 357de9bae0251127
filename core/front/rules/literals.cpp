#include <charconv>
#include <cmath>
#include <limits>

#include "core/front/rules/expression_rules.h"

namespace refract::front {
namespace {

// Of a number that no float can hold: whether it is too large, rather than too small.
bool overflows(std::string_view text) {
  const std::size_t e = std::min(text.find_first_of("eE"), text.size());
  const auto point = static_cast<long>(std::min(text.find('.'), e));
  const auto firstDigit = static_cast<long>(text.find_first_of("123456789"));
  std::string_view written = text.substr(std::min(e + 1, text.size()));
  if (written.starts_with('+')) written.remove_prefix(1);
  int exponent = 0;
  if (std::from_chars(written.begin(), written.end(), exponent).ec == std::errc::result_out_of_range)
    return !written.starts_with('-');
  return point - firstDigit + exponent > 0;
}

Expr malformed(Context& context, const Token& number) {
  context.error(number.span, "'{}' is not a valid number", number.text());
  return context.b.invalid();
}

Expr checkFloat(Context& context, const Token& number) {
  std::string_view text = number.text();
  const bool suffixed = text.back() == 'f' || text.back() == 'F';
  if (suffixed) text.remove_suffix(1);
  float value = 0;
  const auto [end, status] = std::from_chars(text.begin(), text.end(), value);
  if (end != text.end()) return malformed(context, number);
  if (suffixed && context.info.version == 100)
    context.error(number.span, "ESSL 1.00 has no suffix 'f'")
        .fix(fmt::format("write '{}'", text), number.span, std::string(text));
  if (status == std::errc::result_out_of_range && overflows(text)) {
    context.warning(number.span, "'{}' is too large for a float", number.text());
    value = context.info.version == 100 ? std::numeric_limits<float>::max() : std::numeric_limits<float>::infinity();
  }
  return context.b.literal(value);
}

Expr checkInteger(Context& context, const Token& number, bool hexadecimal) {
  std::string_view text = number.text();
  const bool isUnsigned = text.back() == 'u' || text.back() == 'U';
  if (isUnsigned) text.remove_suffix(1);
  if (hexadecimal) text.remove_prefix(2);
  const int otherBase = text.starts_with('0') ? 8 : 10;
  std::uint32_t value = 0;
  const auto [end, status] = std::from_chars(text.begin(), text.end(), value, hexadecimal ? 16 : otherBase);
  if (!hexadecimal && end + 1 == text.end() && (*end == 'f' || *end == 'F') && !isUnsigned) {
    const std::string repaired = fmt::format("{}.0", text.substr(0, text.size() - 1));
    context.error(number.span, "'{}' is not a valid number: a float needs a point or an exponent", number.text())
        .fix(fmt::format("write '{}'", repaired), number.span, repaired);
    return context.b.invalid();
  }
  if (text.empty() || end != text.end()) return malformed(context, number);
  if (isUnsigned) context.require(since(300), number.span, "an unsigned number");
  if (status == std::errc::result_out_of_range) {
    value = std::numeric_limits<std::int32_t>::max();
    if (context.info.version == 100)
      context.warning(number.span, "'{}' does not fit in 32 bits", number.text());
    else
      context.error(number.span, "'{}' does not fit in 32 bits", number.text());
  }
  return context.b.literal(isUnsigned ? kUint : kInt, Value::of(value));
}

}  // namespace

Expr checkNumber(Context& context, const Token& number) {
  const std::string_view text = number.text();
  const bool hexadecimal = text.size() > 1 && text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
  const bool isFloat =
      !hexadecimal && std::ranges::any_of(text, [](char c) { return c == '.' || c == 'e' || c == 'E'; });
  return isFloat ? checkFloat(context, number) : checkInteger(context, number, hexadecimal);
}

}  // namespace refract::front
