#pragma once

#include "core/ast/builder.h"

namespace refract {

// Whether Builder::zero() is a reasonable way to write the value: ESSL 1.00 cannot construct arrays, and a big one is
// better filled by a loop.
bool hasZeroLiteral(const Type* type, const ShaderInfo& info);

// Sets a place without side effects to zero. Fragment outputs and blocks allow no loops: their indices must be
// constant.
Stmt zeroFill(Builder& b, Expr place, bool mayLoop);

}  // namespace refract
