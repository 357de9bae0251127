// The least that an ESSL 1.00 device must support, which WebGL makes the most that a shader may use: loops that can
// be unrolled, and indices that are constant once they are.

#include "core/front/validate/checks.h"

namespace refract::front {
namespace {

const Variable* variableOf(Expr expression) {
  const auto* reference = expression->as<VariableRef>();
  return reference ? reference->variable : nullptr;
}

bool isSimpleCondition(Expr condition, const Variable* index) {
  const auto* test = condition->as<Binary>();
  return test && isComparison(test->op) && variableOf(test->left()) == index && test->right()->constant;
}

bool isSimpleStep(Expr step, const Variable* index) {
  if (const auto* unary = step->as<Unary>()) return changesOperand(unary->op) && variableOf(unary->operand()) == index;
  const auto* assignment = step->as<Assign>();
  return assignment && (assignment->op == BinaryOp::Add || assignment->op == BinaryOp::Subtract) &&
         variableOf(assignment->target()) == index && assignment->value()->constant;
}

class AppendixA {
public:
  AppendixA(Stage stage, Diagnostics& diagnostics) : stage_(stage), diagnostics_(diagnostics) {}

  void check(const Node* node) {
    const Traits ofInterest = indices_.empty()
                                  ? Traits{traitOf(NodeKind::Loop), Trait::DynamicIndex}
                                  : Traits{traitOf(NodeKind::Loop), Trait::DynamicIndex, Trait::SideEffect};
    if (!node || !node->holds(ofInterest)) return;
    if (const auto* loop = node->as<Loop>()) {
      indices_.push_back(checkHeader(*loop));
      check(loop->body());
      indices_.pop_back();
      return;
    }
    if (const auto* index = node->as<Index>()) checkIndex(*index);
    const auto children = node->children();
    for (std::size_t i = 0; i < children.size(); ++i) {
      if (node->isExpression() && writesChild(*static_cast<Expr>(node), i) &&
          isLoopIndex(variableOf(static_cast<Expr>(children[i]))))
        diagnostics_.error(children[i]->span,
                           "in WebGL's ESSL 1.00, the body of a loop cannot change the loop's index");
      check(children[i]);
    }
  }

private:
  bool isLoopIndex(const Variable* variable) const {
    return variable && std::ranges::find(indices_, variable) != indices_.end();
  }

  const Variable* checkHeader(const Loop& loop) {
    const Span keyword{
        loop.span.begin,
        std::min(loop.span.end, loop.form == LoopForm::DoWhile ? loop.span.begin + 2 : loop.body()->span.begin)};
    const auto refuse = [&](const Node* part, std::string_view rule) {
      diagnostics_.error(part ? part->span : join(keyword.start(), keyword), "in WebGL's ESSL 1.00, {}", rule);
    };
    if (loop.form != LoopForm::For) {
      refuse(nullptr, "the only loop is 'for'");
      return nullptr;
    }
    const auto* declaration = loop.initializer() ? loop.initializer()->as<Declaration>() : nullptr;
    const Declarator* declarator =
        declaration && declaration->declarators().size() == 1 ? declaration->declarators()[0] : nullptr;
    const Variable* index = declarator ? declarator->variable : nullptr;
    if (!index || (index->type != kInt && index->type != kFloat) || !declarator->initializer() ||
        !declarator->initializer()->constant)
      refuse(loop.initializer(), "a loop must start by declaring one 'int' or 'float' index with a constant value");
    else if (!loop.condition() || !isSimpleCondition(loop.condition(), index))
      refuse(loop.condition(),
             "the condition of a loop must compare its index, on the left, with a constant expression");
    else if (!loop.step() || !isSimpleStep(loop.step(), index))
      refuse(loop.step(), "the step of a loop must add a constant expression to its index, or subtract one");
    return index;
  }

  bool isConstantIndex(Expr expression) const {
    if (expression->constant || isLoopIndex(variableOf(expression))) return true;
    if (expression->is<VariableRef>() ||
        expression->holds({Trait::SideEffect, Trait::TextureLookup, Trait::Derivative}))
      return false;
    return std::ranges::all_of(expression->children(),
                               [&](const Node* operand) { return isConstantIndex(static_cast<Expr>(operand)); });
  }

  void checkIndex(const Index& index) {
    const Variable* root = rootVariable(index.base());
    const bool exempt =
        stage_ == Stage::Vertex && root && root->storage == Storage::Uniform && !index.type->innermost()->isSampler();
    if (!exempt && !isConstantIndex(index.index()))
      diagnostics_.error(index.index()->span,
                         "in WebGL's ESSL 1.00, this index can be made only of constants and loop indices");
  }

  Stage stage_;
  Diagnostics& diagnostics_;
  std::vector<const Variable*> indices_;
};

}  // namespace

void validateAppendixA(const Program& program, Diagnostics& diagnostics) {
  AppendixA(program.info->stage, diagnostics).check(&program);
}

}  // namespace refract::front
