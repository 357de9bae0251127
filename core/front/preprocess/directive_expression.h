#pragma once

#include <optional>

#include "core/front/preprocess/preprocessing.h"

namespace refract::front {

// Evaluates the integer expression of #if, #elif or #line that starts at operand `position`, and moves that past it.
// The operands' macros must have been replaced. Gives nothing after an error.
std::optional<std::int32_t> evaluateOperands(const Directive& directive, std::size_t& position, Preprocessing& state);

}  // namespace refract::front
