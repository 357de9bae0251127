#pragma once

#include "core/ast/expressions.h"

namespace refract {

// Whether it is a && or || whose right side HLSL would run when it must not.
inline bool guardsEffects(const Expression& expression) {
  const auto* logical = expression.as<Binary>();
  return logical && shortCircuits(logical->op) && logical->right()->hasSideEffects();
}

}  // namespace refract
