#pragma once

#include "core/ast/builder.h"

namespace refract {

// Whether it is a variable with that storage, or a part of one.
inline bool liesIn(Expr place, Storage storage) {
  const Variable* root = rootVariable(place);
  return root && root->storage == storage;
}

// Whether it is a member of a uniform struct, or of a uniform block with an instance name, or an element of one.
bool isPaddedMember(Expr place);

// Reads and writes each array or struct that `inParts` picks one scalar, vector or matrix at a time.
const Program* splitCopies(const Program* program, Builder& b, Traits where, FunctionRef<bool(Expr)> inParts);

}  // namespace refract
