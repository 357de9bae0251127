#pragma once

#include "core/ast/builder.h"

namespace refract {

// Like Builder::let(), but without a temporary where the value is cheap and safe to mention again.
Expr reuse(Builder& b, Expr value, FunctionRef<Expr(Expr)> use);

// The value with at least that precision: `(t = value, t)` if it has less. Inside a rewrite only.
Expr atPrecision(Builder& b, Expr value, Precision precision);

// A component of a scalar, vector or matrix, counted by column.
Expr componentOf(Builder& b, Expr value, std::uint32_t index);

// `for (int i = 0; i < count; ++i) body(i)`, in the form that every ESSL 1.00 device accepts.
Stmt countedLoop(Builder& b, std::uint32_t count, FunctionRef<Stmt(Expr)> body);

// Exchanges each input or output that `picks` accepts for a copy that `change` has altered.
const Program* changeInputsAndOutputs(const Program* program, Builder& b, FunctionRef<bool(const Variable&)> picks,
                                      FunctionRef<void(Variable&)> change);

// Replaces each call of a built-in function that is not constant. `replace` may return its input.
const Program* replaceCalls(const Program* program, Builder& b, Builtin which,
                            FunctionRef<Expr(const BuiltinCall&)> replace);

// Notes that the shader now uses a built-in that its author did not.
const Program* withMentioned(const Program* program, Builder& b, BuiltinVariable builtin);

}  // namespace refract
