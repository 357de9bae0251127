// Up to shader model 5.0, a texture, image or buffer is chosen when the shader is compiled.
//   c = texture(s[i], p);  ->  vec4 t; if (i == 0) t = texture(s[0], p); else t = texture(s[1], p); c = t;

#include "core/ast/hoist.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

bool isResourceArray(const Type* type) {
  const Type* element = type->innermost();
  return type->isArray() && (element->isOpaque() || (element->isStruct() && element->structure->isBlock));
}

// The link of a chain of selections that picks a resource by a variable index, if there is one.
const Index* variableChoice(Expr chain) {
  if (!chain->holds(Trait::DynamicIndex)) return nullptr;
  const Variable* root = rootVariable(chain);
  if (!root || (root->storage != Storage::Uniform && root->storage != Storage::Buffer)) return nullptr;
  for (; chain; chain = selectionBase(chain)) {
    const auto* link = chain->as<Index>();
    if (link && !link->index()->constant && isResourceArray(link->base()->type)) return link;
  }
  return nullptr;
}

// The operand that the expression needs as a place, and that holds such a link; childCount if there is none.
std::size_t choosingOperand(const Expression& user) {
  const NodeList<Expression> operands(user.children());
  for (std::size_t i = 0; i < operands.size(); ++i) {
    const bool isPlace = operands[i]->type->isOpaque() || writesChild(user, i) || user.is<ArrayLength>();
    if (isPlace && variableChoice(operands[i])) return i;
  }
  return operands.size();
}

class ResourceIndexing final : public Hoister {
public:
  explicit ResourceIndexing(Builder& b) : Hoister(b, Trait::DynamicIndex) {}

private:
  bool chooses(const Expression& expression, Use use) const override {
    if (!selectionBase(&expression)) return choosingOperand(expression) < expression.childCount;
    return use != Use::Selected && use != Use::Written && !expression.type->holdsOpaque && variableChoice(&expression);
  }

  Expr lower(Expr expression, Use use) override {
    Builder& b = builder();
    const bool isRead = selectionBase(expression) != nullptr;
    const Expr bound = isRead ? bindIndices(expression) : bindOperands(expression);
    const std::size_t operand = isRead ? 0 : choosingOperand(*bound);
    const Expr chain = isRead ? bound : static_cast<Expr>(bound->children()[operand]);
    const Index& link = *variableChoice(chain);
    const Expr result = use == Use::Discarded ? nullptr : declareTemporary(bound);

    Stmt branches = nullptr;
    std::vector<const Node*> operands(bound->children().begin(), bound->children().end());
    for (std::uint32_t i = link.base()->type->length; i-- > 0;) {
      const Expr number = b.literal(link.index()->type, Value::of(i));
      Expr chosen = withLink(chain, &link, b.index(link.base(), number));
      if (!isRead) {
        operands[operand] = chosen;
        chosen = withOperands(*bound, operands);
      }
      const Stmt branch = result ? b.store(result, chosen) : b.statement(chosen);
      branches = branches ? b.ifElse(b.binary(BinaryOp::Equal, link.index(), number), branch, branches) : branch;
    }
    emitLowered(branches);
    return result;
  }
};

const Program* unfoldResourceIndexing(const Program* program, PassContext& context) {
  bool hasArrays = false;
  program->forEachGlobal([&](const Variable& global) { hasArrays |= isResourceArray(global.type); });
  return hasArrays ? ResourceIndexing(context.b).run(program) : program;
}

}  // namespace

const Pass kUnfoldResourceIndexing{
    .name = "unfold-resource-indexing",
    .summary = "Replaces a variable index into an array of samplers, images or blocks by a branch for each element.",
    .triggers = Trait::DynamicIndex,
    .needs = {Fact::NoComma, Fact::NoOpaqueParameters, Fact::NoStructSamplers},
    .run = unfoldResourceIndexing,
};

}  // namespace refract
