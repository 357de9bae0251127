#include "core/ast/rewriter.h"

namespace refract {

const Node* Rewriter::enter(const Node& node) {
  const Node* rebuilt = visitChildren(node);
  if (!rebuilt) return nullptr;
  b_.at(node.span);
  // A loop whose initialiser outgrew its header comes back inside a block, and is still owed its visit.
  if (node.is<Loop>() && !rebuilt->is<Loop>()) {
    std::vector<Stmt> statements = rebuilt->cast<Block>().statements().toVector();
    statements.back() = static_cast<Stmt>(leave(*statements.back()));
    return b_.block(statements);
  }
  return leave(*rebuilt);
}

const Node* Rewriter::visitChildren(const Node& node) {
  const auto children = node.children();
  const bool isList = node.is<Block>() || node.is<Program>();
  const std::size_t first = children_.size();
  bool changed = false;
  for (std::size_t i = 0; i < children.size(); ++i) {
    const Node* child = children[i];
    if (child && child->holds(where_)) child = isList ? visitListItem(child, node.is<Program>()) : enter(*child);
    if (!changed && child != children[i]) {
      children_.insert(children_.end(), children.begin(), children.begin() + static_cast<std::ptrdiff_t>(i));
      changed = true;
    }
    if (changed) children_.push_back(child);
  }
  if (!changed) return &node;
  const Node* rebuilt = b_.rebuild(node, std::span(children_).subspan(first));
  children_.resize(first);
  return rebuilt;
}

const Node* Rewriter::visitListItem(const Node* item, bool topLevel) {
  const auto outerLocals = static_cast<std::ptrdiff_t>(b_.pendingLocals_.size());
  const auto rewritten = static_cast<Stmt>(enter(*item));
  const bool hasGlobals = topLevel && !b_.pendingGlobals_.empty();
  if (!hasGlobals && std::ssize(b_.pendingLocals_) == outerLocals) return rewritten;

  std::vector<Stmt> statements;
  if (hasGlobals) statements.swap(b_.pendingGlobals_);
  statements.insert(statements.end(), b_.pendingLocals_.begin() + outerLocals, b_.pendingLocals_.end());
  b_.pendingLocals_.erase(b_.pendingLocals_.begin() + outerLocals, b_.pendingLocals_.end());
  statements.push_back(rewritten);
  return b_.sequence(statements);
}

}  // namespace refract
