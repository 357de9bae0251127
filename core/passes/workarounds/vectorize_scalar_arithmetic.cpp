// One NVIDIA driver went wrong where a computed scalar met a vector in a loop.
//   v += s;  vec4(a * b)  ->  v += vec4(s);  vec4(a) * vec4(b)

#include "core/ast/rewriter.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

bool isSum(std::optional<BinaryOp> op) { return op == BinaryOp::Add || op == BinaryOp::Subtract; }

class Vectorizer final : public Rewriter {
public:
  explicit Vectorizer(Builder& b) : Rewriter(b, {traitOf(NodeKind::Binary), traitOf(NodeKind::Assign)}) {}

private:
  const Node* leave(const Node& node) override {
    if (!node.isExpression()) return &node;
    const Type* type = static_cast<const Expression&>(node).type;
    if (!type->isVector() || type->scalar != Scalar::Float) return &node;
    Builder& b = builder();
    const auto widened = [&](Expr operand) { return operand->type == type ? operand : b.construct(type, {operand}); };

    if (const auto* assign = node.as<Assign>(); assign && isSum(assign->op) && assign->value()->type != type)
      return b.assign(assign->target(), widened(assign->value()), assign->op);
    if (const auto* sum = node.as<Binary>(); sum && isSum(sum->op) && sum->left()->type != sum->right()->type)
      return b.binary(sum->op, widened(sum->left()), widened(sum->right()));
    const auto* product = node.is<Construct>() && node.childCount == 1 ? node.children()[0]->as<Binary>() : nullptr;
    if (product && product->type == kFloat && (product->op == BinaryOp::Multiply || product->op == BinaryOp::Divide))
      return b.binary(product->op, widened(product->left()), widened(product->right()));
    return &node;
  }
};

}  // namespace

const Pass kVectorizeScalarArithmetic{
    .name = "vectorize-scalar-arithmetic",
    .summary = "Widens a scalar that is added to a vector, or whose product fills one.",
    .role = PassRole::Workaround,
    .run = [](const Program* program, PassContext& context) { return Vectorizer(context.b).run(program); },
};

}  // namespace refract
