#pragma once

#include "core/ast/expressions.h"

namespace refract {

// Fills `result` with the value of a pure built-in whose arguments are all constant.
void evaluateBuiltin(const BuiltinCall& call, std::span<Value> result);

}  // namespace refract
