#pragma once

#include <vector>

#include "core/ast/builder.h"

namespace refract {

// Copies a tree with some nodes replaced. It visits children first, never revisits a replacement, and copies a parent
// only if a child changed, so an idle rewrite returns its input. Most passes need only rewrite() below.
class Rewriter {
public:
  // Only subtrees that hold one of the traits `where` are entered.
  Rewriter(Builder& builder, Traits where) : b_(builder), where_(where) {}
  virtual ~Rewriter() = default;
  Rewriter(const Rewriter&) = delete;
  Rewriter& operator=(const Rewriter&) = delete;

  const Program* run(const Program* program) { return &visit(program)->cast<Program>(); }
  const Node* visit(const Node* node) { return node && node->holds(where_) ? enter(*node) : node; }
  Expr visit(Expr expression) { return static_cast<Expr>(visit(static_cast<const Node*>(expression))); }
  Stmt visit(Stmt statement) { return static_cast<Stmt>(visit(static_cast<const Node*>(statement))); }

protected:
  // Override it to act on the way down, or to keep out of a subtree.
  virtual const Node* enter(const Node& node);
  // Gets each node with its children already rewritten. A statement may become null, or a sequence.
  virtual const Node* leave(const Node& node) { return &node; }

  // The node over its rewritten children.
  const Node* visitChildren(const Node& node);
  Builder& builder() const { return b_; }

private:
  const Node* visitListItem(const Node* item, bool topLevel);

  Builder& b_;
  Traits where_;
  std::vector<const Node*> children_;  // a stack of the lists being made
};

// Replaces each N in subtrees that hold one of the traits `where` by `replace(const N&)`, which may return its input.
template <class N, class Replace>
const Program* rewrite(const Program* program, Builder& b, Traits where, const Replace& replace) {
  struct OfKind final : Rewriter {
    OfKind(Builder& b, Traits where, const Replace& callback) : Rewriter(b, where), replace(callback) {}
    const Node* enter(const Node& node) override { return node.holds(N::kKind) ? Rewriter::enter(node) : &node; }
    const Node* leave(const Node& node) override {
      if (const N* match = node.as<N>()) return replace(*match);
      return &node;
    }
    const Replace& replace;
  };
  return OfKind(b, where, replace).run(program);
}

template <class N, class Replace>
const Program* rewrite(const Program* program, Builder& b, const Replace& replace) {
  return rewrite<N>(program, b, traitOf(N::kKind), replace);
}

}  // namespace refract
