#pragma once

#include "core/ast/rewriter.h"

namespace refract {

// An expression whose type holds something opaque is a chain: a variable under indices and fields. No operator, not
// even the comma, takes such an operand.

// The int that counts which element the chain selects, its array dimensions taken as one. It has all the chain's side
// effects, in their order, and `rewriter` has visited its parts.
Expr flatIndexOf(Expr chain, Rewriter& rewriter, Builder& b);

// Whether the program declares a global for which `wanted` is true.
bool declaresGlobal(const Program* program, bool (*wanted)(const Variable&));

}  // namespace refract
