#pragma once

#include "core/ast/builder.h"

namespace refract {

// Null if no expression refers to it.
const Variable* findBuiltin(const Program* program, BuiltinVariable which);

// How many elements of a built-in array the shader can reach: all, unless it only ever has constant indices.
std::uint32_t usedLengthOf(const Program* program, const Variable& array);

// Puts what `replacement` builds in the place of each reference, and drops `invariant gl_Name;`.
const Program* replaceBuiltin(const Program* program, Builder& b, BuiltinVariable which,
                              FunctionRef<Expr()> replacement);

}  // namespace refract
