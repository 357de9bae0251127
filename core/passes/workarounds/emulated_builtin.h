#pragma once

#include "core/ast/builder.h"

namespace refract {

// Replaces a built-in that works on each component of float arguments by helpers, one for each size in use.
// `scalarBody` makes the body of the scalar one, which the others call.
const Program* emulateByComponent(const Program* program, Builder& b, Builtin builtin,
                                  ListRef<std::string_view> parameterNames,
                                  FunctionRef<Stmt(std::span<const Expr>)> scalarBody);

}  // namespace refract
