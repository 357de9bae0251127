#include "core/ast/walk.h"
#include "core/front/validate/checks.h"

namespace refract::front {
namespace {

// Whether a `break` below the node belongs to the loop around it.
bool breaksOut(const Node* node) {
  if (!node || !node->holds(NodeKind::Jump) || node->is<Loop>() || node->is<Switch>()) return false;
  if (const auto* jump = node->as<Jump>()) return jump->jump == JumpKind::Break;
  return std::ranges::any_of(node->children(), breaksOut);
}

bool writes(const Node* node, const Variable* variable) {
  if (!node || !node->hasSideEffects()) return false;
  if (node->is<Call>() && variable->storage != Storage::Local && !variable->isParameter()) return true;
  const auto children = node->children();
  for (std::size_t i = 0; i < children.size(); ++i) {
    if (node->isExpression() && writesChild(*static_cast<Expr>(node), i) &&
        rootVariable(static_cast<Expr>(children[i])) == variable)
      return true;
    if (writes(children[i], variable)) return true;
  }
  return false;
}

// Whether each round finds the condition as the first one did.
bool isUnchanging(const Loop& loop) {
  if (loop.condition()->holds({Trait::SideEffect, Trait::MemoryBuiltin})) return false;
  bool unchanging = true;
  forEach<VariableRef>(loop.condition(), [&](const VariableRef& reference) {
    const Variable* variable = reference.variable;
    // Other invocations can change these.
    const bool shared = variable->storage == Storage::Buffer || variable->storage == Storage::Shared;
    if (unchanging &&
        (shared || (variable->written && (writes(loop.step(), variable) || writes(loop.body(), variable)))))
      unchanging = false;
  });
  return unchanging;
}

bool mayDiscardInCall(const Program& program, const Loop& loop) {
  return program.holds(Trait::Discard) && loop.holds(NodeKind::Call);
}

}  // namespace

void reportEndlessLoops(const Program& program, Severity severity, Diagnostics& diagnostics) {
  forEach<Loop>(&program, [&](const Loop& loop) {
    const Expr condition = loop.condition();
    const bool alwaysTrue = !condition || (condition->constant && condition->constant->asBool());
    if (!alwaysTrue && (severity == Severity::Error || condition->constant || !isUnchanging(loop))) return;
    if (loop.holds({traitOf(NodeKind::Return), Trait::Discard}) || breaksOut(loop.body()) ||
        mayDiscardInCall(program, loop))
      return;

    const Span span =
        condition ? condition->span : Span{loop.span.begin, std::max(loop.span.begin, loop.body()->span.begin)};
    if (severity == Severity::Error)
      diagnostics.error(span, "this loop never ends, so WebGL refuses it");
    else if (alwaysTrue)
      diagnostics.warning(span, "this loop never ends");
    else
      diagnostics.warning(span, "nothing in this loop changes its condition, so once entered it never ends");
  });
}

}  // namespace refract::front
