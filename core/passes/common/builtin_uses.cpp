#include "core/passes/common/builtin_uses.h"

#include "core/ast/rewriter.h"
#include "core/ast/walk.h"

namespace refract {
namespace {

bool refersTo(const Node& node, BuiltinVariable which) {
  return node.is<VariableRef>() && node.cast<VariableRef>().variable->builtin == which;
}

template <class Visit>
void forEachUse(const Program* program, const Visit& visit) {
  for (const Stmt item : program->items())
    if (!item->is<Requalification>())
      forEach<VariableRef>(item, Trait::BuiltinUse, [&](const VariableRef& use) { visit(*use.variable); });
}

std::uint32_t usedLengthIn(const Node* node, const Variable& array) {
  if (!node || !node->holds(Trait::BuiltinUse) || node->is<Requalification>()) return 0;
  if (refersTo(*node, array.builtin)) return array.type->length;
  const auto* element = node->as<Index>();
  if (element && element->index()->constant && refersTo(*element->base(), array.builtin))
    return element->index()->constant->asUint() + 1;
  std::uint32_t length = 0;
  for (const Node* child : node->children()) length = std::max(length, usedLengthIn(child, array));
  return length;
}

class Replacer final : public Rewriter {
public:
  Replacer(Builder& b, BuiltinVariable which, FunctionRef<Expr()> replacement)
      : Rewriter(b, Trait::BuiltinUse), which_(which), replacement_(replacement) {}

private:
  const Node* enter(const Node& node) override {
    if (node.is<Requalification>()) return refersTo(*node.cast<Requalification>().target(), which_) ? nullptr : &node;
    return Rewriter::enter(node);
  }
  const Node* leave(const Node& node) override { return refersTo(node, which_) ? replacement_() : &node; }

  BuiltinVariable which_;
  FunctionRef<Expr()> replacement_;
};

}  // namespace

const Variable* findBuiltin(const Program* program, BuiltinVariable which) {
  const Variable* found = nullptr;
  forEachUse(program, [&](const Variable& builtin) {
    if (builtin.builtin == which) found = &builtin;
  });
  return found;
}

BuiltinVariables usedBuiltins(const Program* program) {
  BuiltinVariables used;
  forEachUse(program, [&](const Variable& builtin) { used |= builtin.builtin; });
  return used;
}

std::uint32_t usedLengthOf(const Program* program, const Variable& array) {
  return std::max(usedLengthIn(program, array), 1U);
}

const Program* replaceBuiltin(const Program* program, Builder& b, BuiltinVariable which,
                              FunctionRef<Expr()> replacement) {
  return Replacer(b, which, replacement).run(program);
}

}  // namespace refract
