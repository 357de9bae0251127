#pragma once

#include "core/ast/builder.h"

namespace refract {

// `invariant gl_Name;` is no use. The first gives null if there is none.
const Variable* findBuiltin(const Program* program, BuiltinVariable which);
BuiltinVariables usedBuiltins(const Program* program);

// How many elements of a built-in array the shader can reach: all, unless it only ever has constant indices.
std::uint32_t usedLengthOf(const Program* program, const Variable& array);

// Puts what `replacement` builds in the place of each reference, and drops `invariant gl_Name;`.
const Program* replaceBuiltin(const Program* program, Builder& b, BuiltinVariable which,
                              FunctionRef<Expr()> replacement);

}  // namespace refract
