#pragma once

#include <string_view>

#include "core/front/rules/context.h"

namespace refract::front {

// Finds the candidate most like a misspelt name.
class NearestName {
public:
  explicit NearestName(std::string_view written);

  void consider(std::string_view candidate);
  // Adds "did you mean" and a fix, if any candidate came near.
  void suggest(Diagnostic& message, Span span) const;

private:
  std::string_view written_;
  std::string_view best_;
  std::size_t bound_;
};

enum class NameRole : std::uint8_t { Value, Function, Type };

// Reports a name that nothing visible declares: once for each function, with what would make it exist.
void reportUndeclared(Context& context, const Token& name, NameRole role);

// Offers to turn `value` into the same shape with components of another type: `1` into `1.0`, `n` into `float(n)`.
void suggestConversion(const Context& context, Diagnostic& message, Expr value, Scalar wanted);

}  // namespace refract::front
