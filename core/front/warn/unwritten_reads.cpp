// Warns where the first thing done with a variable is to read it. That is undefined, though many drivers give zero.
// A write to any part, on any path, ends the watch, so that what is reported is wrong on every path.

#include "core/front/validate/checks.h"

namespace refract::front {
namespace {

class UnwrittenReads {
public:
  explicit UnwrittenReads(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  void check(const FunctionDefinition& definition) {
    watched_.clear();
    for (const Variable* parameter : definition.function->parameters)
      if (parameter->storage == Storage::OutParameter) watched_.push_back({parameter, 0});
    visit(definition.body());
  }

private:
  struct Watch {
    const Variable* variable;
    std::size_t loops;  // around its declaration
  };
  // Keeps the search linear in a function with thousands of variables.
  static constexpr std::size_t kMostWatched = 64;

  void visit(const Node* node) {
    if (!node || (watched_.empty() && !node->holds(Trait::Uninitialized))) return;
    switch (node->kind) {
      case NodeKind::VariableRef: access(node->cast<VariableRef>().variable, node->span); return;
      case NodeKind::ArrayLength: return;
      case NodeKind::Loop: visitLoop(node->cast<Loop>()); return;
      case NodeKind::Declarator: {
        const auto& declarator = node->cast<Declarator>();
        visit(declarator.initializer());
        if (!declarator.initializer() && watched_.size() < kMostWatched)
          watched_.push_back({declarator.variable, loops_});
        return;
      }
      default: break;
    }
    const auto children = node->children();
    const bool branches = isBranch(*node);
    const std::size_t outerBranch = loopsAtBranch_;
    const bool mayWrite = node->isExpression() && node->hasSideEffects();
    for (std::size_t i = 0; i < children.size(); ++i) {
      if (mayWrite && onlyWrites(*static_cast<Expr>(node), i)) continue;
      visit(children[i]);
      // Statements after a `continue` are as conditional as those inside an `if`.
      if (branches || (children[i] && children[i]->holds(NodeKind::Jump))) loopsAtBranch_ = loops_;
    }
    loopsAtBranch_ = outerBranch;
    for (std::size_t i = 0; mayWrite && i < children.size(); ++i)
      if (onlyWrites(*static_cast<Expr>(node), i)) access(rootVariable(static_cast<Expr>(children[i])), {});
  }

  // A function may well write an inout parameter first.
  static bool onlyWrites(const Expression& expression, std::size_t child) {
    if (expression.is<Unary>() || (expression.is<Assign>() && expression.cast<Assign>().op)) return false;
    return writesChild(expression, child);
  }

  void visitLoop(const Loop& loop) {
    visit(loop.initializer());
    ++loops_;
    if (loop.form != LoopForm::DoWhile) visit(loop.condition());
    visit(loop.body());
    visit(loop.form == LoopForm::DoWhile ? loop.condition() : loop.step());
    --loops_;
  }

  void access(const Variable* variable, Span read) {
    const auto watch = std::ranges::find(watched_, variable, &Watch::variable);
    if (watch == watched_.end()) return;
    // Under a branch inside a loop, the read may wait for a later round, after a write further down.
    if (read.known() && loopsAtBranch_ <= watch->loops)
      diagnostics_.warning(read, "'{}' is read before anything is written to it", variable->name)
          .note(variable->span, "it is declared here, without a value");
    watched_.erase(watch);
  }

  Diagnostics& diagnostics_;
  std::vector<Watch> watched_;
  std::size_t loops_ = 0;
  std::size_t loopsAtBranch_ = 0;  // around the innermost branch
};

}  // namespace

void warnOfUnwrittenReads(const Program& program, Diagnostics& diagnostics) {
  UnwrittenReads reads(diagnostics);
  for (const Stmt item : program.items())
    if (const auto* definition = item->as<FunctionDefinition>()) reads.check(*definition);
}

}  // namespace refract::front
