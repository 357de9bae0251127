#pragma once

#include "core/ast/node.h"

namespace refract {

// Calls `visit(const N&)` on each N at or below `node`, parents first. It enters only subtrees that hold an N and one
// of the traits `where`.
template <class N, class Visit>
void forEach(const Node* node, Traits where, const Visit& visit) {
  if (!node || !node->holds(where) || !node->holds(N::kKind)) return;
  if (const N* match = node->as<N>()) visit(*match);
  for (const Node* child : node->children()) forEach<N>(child, where, visit);
}

template <class N, class Visit>
void forEach(const Node* node, const Visit& visit) {
  forEach<N>(node, traitOf(N::kKind), visit);
}

}  // namespace refract
