#include <utility>

#include "core/emit/spirv/writer.h"

namespace refract::spirv {

void Writer::write(Stmt statement) {
  if (!statement || !code_.reachable()) return;
  if (const auto* block = statement->as<Block>()) {
    for (const Stmt inner : block->statements()) write(inner);
    return;
  }
  const Code::Stretch stretch(code_, *statement);
  switch (statement->kind) {
    case NodeKind::ExpressionStatement: return discard(statement->cast<ExpressionStatement>().expression());
    case NodeKind::Declaration: return writeDeclaration(statement->cast<Declaration>());
    case NodeKind::If: return writeIf(statement->cast<If>());
    case NodeKind::Loop: return writeLoop(statement->cast<Loop>());
    case NodeKind::Switch: return writeSwitch(statement->cast<Switch>());
    case NodeKind::Jump: return writeJump(statement->cast<Jump>().jump);
    case NodeKind::Return: {
      const Expr result = statement->cast<Return>().value();
      if (result && !result->type->isVoid()) return code_.terminate(spv::OpReturnValue, {value(result)});
      discard(result);
      return code_.terminate(spv::OpReturn);
    }
    default: return;
  }
}

// Only the side effects are wanted. What a selection stands for need not be loadable: a runtime-sized array is not.
void Writer::discard(Expr expression) {
  if (!expression || !expression->hasSideEffects()) return;
  const bool isComma = expression->is<Binary>() && expression->cast<Binary>().op == BinaryOp::Comma;
  if (isComma || selectionBase(expression))
    for (const Node* child : expression->children()) discard(static_cast<Expr>(child));
  else
    value(expression);
}

void Writer::writeDeclaration(const Declaration& declaration) {
  for (const Declarator* declarator : declaration.declarators()) {
    if (!declarator->initializer() || declarator->variable->constant) continue;
    const Id initial = value(declarator->initializer());
    code_.add(spv::OpStore, {placeOf(*declarator->variable).id, initial});
  }
}

void Writer::writeIf(const If& branch) {
  const Id condition = value(branch.condition());
  const Id then = code_.newLabel();
  const Id merge = code_.newLabel();
  const Id otherwise = branch.otherwise() ? code_.newLabel() : merge;
  code_.add(spv::OpSelectionMerge, {merge, spv::SelectionControlMaskNone});
  code_.terminate(spv::OpBranchConditional, {condition, then, otherwise});
  code_.startBlock(then);
  write(branch.then());
  if (branch.otherwise()) {
    code_.jumpTo(merge);
    code_.startBlock(otherwise);
    write(branch.otherwise());
  }
  code_.startBlock(merge);
}

void Writer::writeLoop(const Loop& loop) {
  write(loop.initializer());
  const Id header = code_.newLabel();
  const Id next = code_.newLabel();
  const Id merge = code_.newLabel();
  code_.startBlock(header);
  code_.add(spv::OpLoopMerge, {merge, next, spv::LoopControlMaskNone});
  code_.startBlock(code_.newLabel());
  if (loop.form != LoopForm::DoWhile && loop.condition()) {
    const Id body = code_.newLabel();
    code_.terminate(spv::OpBranchConditional, {value(loop.condition()), body, merge});
    code_.startBlock(body);
  }

  const Id outerBreak = std::exchange(breakTarget_, merge);
  const Id outerContinue = std::exchange(continueTarget_, next);
  write(loop.body());
  breakTarget_ = outerBreak;
  continueTarget_ = outerContinue;

  code_.startBlock(next);
  discard(loop.step());
  if (loop.form == LoopForm::DoWhile)
    code_.terminate(spv::OpBranchConditional, {value(loop.condition()), header, merge});
  else
    code_.jumpTo(header);
  code_.startBlock(merge);
}

void Writer::writeSwitch(const Switch& selection) {
  const Id selector = value(selection.selector());
  const auto statements = selection.body()->statements();
  const auto startsBlock = [&](std::size_t i) {
    return statements[i]->is<Case>() && (i == 0 || !statements[i - 1]->is<Case>());
  };

  const Id merge = code_.newLabel();
  Id byDefault = merge;
  Id label = merge;
  const std::size_t first = lists_.size();
  for (std::size_t i = 0; i < statements.size(); ++i) {
    if (startsBlock(i)) label = code_.newLabel();
    const auto* target = statements[i]->as<Case>();
    if (target && target->value()) lists_.insert(lists_.end(), {target->value()->constant->bits, label});
    if (target && !target->value()) byDefault = label;
  }
  code_.add(spv::OpSelectionMerge, {merge, spv::SelectionControlMaskNone});
  code_.terminate(spv::OpSwitch, {selector, byDefault}, std::span(lists_).subspan(first));
  lists_.resize(first);

  const Id outerBreak = std::exchange(breakTarget_, merge);
  label = merge;  // the labels above follow it in order
  for (std::size_t i = 0; i < statements.size(); ++i) {
    if (startsBlock(i)) code_.startBlock(++label);
    write(statements[i]);
  }
  breakTarget_ = outerBreak;
  code_.startBlock(merge);
}

void Writer::writeJump(JumpKind jump) {
  if (jump == JumpKind::Discard)
    code_.terminate(spv::OpKill);
  else
    code_.jumpTo(jump == JumpKind::Break ? breakTarget_ : continueTarget_);
}

}  // namespace refract::spirv
