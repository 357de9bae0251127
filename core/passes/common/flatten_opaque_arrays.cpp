// Gives arrays of arrays of samplers, images and counters a single dimension, as descriptors and registers have.
//   uniform sampler2D s[2][3];  s[i][j]  ->  uniform sampler2D s[6];  s[i * 3 + j]

#include "core/passes/common/opaque_chain.h"
#include "core/passes/common/opaque_passes.h"

namespace refract {
namespace {

bool isNested(const Variable& variable) {
  return variable.type->holdsOpaque && variable.type->isArray() && variable.type->element->isArray();
}

class Flattener final : public Rewriter {
public:
  Flattener(const Program* program, Builder& b)
      : Rewriter(b, {Trait::OpaqueValue, traitOf(NodeKind::Declarator)}), flat_(program->symbolCount) {}

private:
  const Node* enter(const Node& node) override {
    Builder& b = builder().at(node.span);
    if (const auto* declarator = node.as<Declarator>(); declarator && isNested(*declarator->variable)) {
      Variable* flat = b.tree().copyOf(*declarator->variable);
      flat->type = b.tree().arrayOf(flat->type->innermost(), static_cast<std::uint32_t>(flat->type->flatLength()));
      flat_[declarator->variable->id] = flat;
      return b.declarator(flat, nullptr);
    }
    const Expr chain = node.isExpression() ? static_cast<Expr>(&node) : nullptr;
    const Variable* flat = chain && chain->type->holdsOpaque ? flat_[rootVariable(chain)->id] : nullptr;
    if (!flat) return Rewriter::enter(node);
    // Nothing can be done with a sub-array but to drop it.
    const Expr index = flatIndexOf(chain, *this, b);
    return chain->type->isArray() ? index : b.index(b.ref(flat), index);
  }

  std::vector<const Variable*> flat_;  // by the id of the nested array
};

const Program* flattenOpaqueArrays(const Program* program, PassContext& context) {
  return declaresGlobal(program, isNested) ? Flattener(program, context.b).run(program) : program;
}

}  // namespace

const Pass kFlattenOpaqueArrays{
    .name = "flatten-opaque-arrays",
    .summary = "Gives arrays of arrays of samplers, images and counters one dimension.",
    .needs = {Fact::NoSizedLength, Fact::NoOpaqueParameters},
    .gives = Fact::NoStructSamplers,
    .run = flattenOpaqueArrays,
};

}  // namespace refract
