// A switch must not end in a label, though pruning can leave it so.
//   switch (i) { case 0: f(); case 1: }   ->  switch (i) { case 0: f(); }
//   switch (i) { default: f(); case 1: }  ->  switch (i) { default: f(); case 1: break; }
//   switch (i++) { case 0: }              ->  i++;

#include <algorithm>

#include "core/ast/rewriter.h"
#include "core/passes/common/common_passes.h"

namespace refract {
namespace {

bool isNoCode(Stmt statement) {
  const auto* block = statement->as<Block>();
  return block ? std::ranges::all_of(block->statements(), isNoCode) : statement->is<Case>();
}

bool isDefault(Stmt statement) { return statement->is<Case>() && !statement->cast<Case>().value(); }

const Program* pruneEmptyCases(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return rewrite<Switch>(program, b, [&](const Switch& choice) -> Stmt {
    if (choice.body()->childCount > 0 && !isNoCode(choice.body()->statements().back())) return &choice;
    std::vector<Stmt> body = choice.body()->statements().toVector();
    while (!body.empty() && isNoCode(body.back())) body.pop_back();
    if (body.empty()) return choice.selector()->hasSideEffects() ? b.statement(choice.selector()) : nullptr;
    // Without their labels, those values would go to the default.
    if (std::ranges::any_of(body, isDefault)) {
      body = choice.body()->statements().toVector();
      body.push_back(b.jump(JumpKind::Break));
    }
    return b.switchOn(choice.selector(), b.block(body));
  });
}

}  // namespace

const Pass kPruneEmptyCases{
    .name = "prune-empty-cases",
    .summary = "Drops the last labels of a switch if they have no code, and a switch that has none at all.",
    .triggers = traitOf(NodeKind::Switch),
    .needs = Fact::NoDeadCode,
    .run = pruneEmptyCases,
};

}  // namespace refract
