// Writes constant scalars, vectors and matrices as literals, which keep their precision, and drops operands that can
// never matter.
//   k * 2.0 + (true ? x : y) + (x, y)  ->  6.0 + x + y

#include "core/ast/rewriter.h"
#include "core/passes/common/common_passes.h"
#include "core/passes/idioms.h"

namespace refract {
namespace {

constexpr Traits kTriggers{Trait::Foldable, Trait::Comma};

// A constructor of several components stays as the author wrote it, with its arguments folded.
const Expression* asFoldable(const Node& node) {
  if (!node.isExpression() || node.is<Literal>()) return nullptr;
  const auto& expression = static_cast<const Expression&>(node);
  const bool folds =
      expression.constant && (node.is<Construct>() ? expression.type->isScalar() : expression.type->isBasic());
  return folds ? &expression : nullptr;
}

class Folder final : public Rewriter {
public:
  explicit Folder(Builder& b) : Rewriter(b, kTriggers) {}

private:
  const Node* enter(const Node& node) override {
    if (!asFoldable(node)) return Rewriter::enter(node);
    builder().at(node.span);
    return leave(node);
  }

  const Node* leave(const Node& node) override {
    if (const Expression* constant = asFoldable(node))
      return builder().literal(constant->type, constant->constant, constant->precision);
    if (const auto* choice = node.as<Conditional>(); choice && choice->condition()->constant) {
      const Expr chosen = choice->condition()->constant->asBool() ? choice->whenTrue() : choice->whenFalse();
      return atPrecision(builder(), chosen, choice->precision);
    }
    const auto* binary = node.as<Binary>();
    return binary && binary->op == BinaryOp::Comma && !binary->left()->hasSideEffects() ? binary->right() : &node;
  }
};

}  // namespace

const Pass kFoldExpressions{
    .name = "fold-expressions",
    .summary = "Replaces constant expressions by their values, and a ?: with a constant condition by its branch.",
    .triggers = kTriggers,
    .needs = Fact::ConstantGlobals,
    .gives = Fact::Folded,
    .run = [](const Program* program, PassContext& context) { return Folder(context.b).run(program); },
};

}  // namespace refract
