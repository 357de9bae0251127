#pragma once

#include "core/ast/expressions.h"

namespace refract {

// Whether anything at or below `node` stores into the variable or a part of it. Called functions are not entered.
inline bool writes(const Node* node, const Variable* variable) {
  if (!node || !node->hasSideEffects()) return false;
  for (std::size_t i = 0; i < node->childCount; ++i) {
    const Node* child = node->children()[i];
    const bool isTarget = node->isExpression() && writesChild(*static_cast<Expr>(node), i);
    if ((isTarget && rootVariable(static_cast<Expr>(child)) == variable) || writes(child, variable)) return true;
  }
  return false;
}

}  // namespace refract
