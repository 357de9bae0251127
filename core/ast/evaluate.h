#pragma once

#include "core/ast/expressions.h"
#include "core/base/arena.h"

namespace refract {

// The value of an operator, selection, constructor or pure built-in whose operands are all constant. Where the
// language leaves the result undefined, it is some definite value, and computing it is never undefined in C++.
const Value* evaluate(const Expression& expression, Arena& arena);

}  // namespace refract
