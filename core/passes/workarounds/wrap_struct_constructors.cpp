// Struct constructors corrupt the memory of some PowerVR compilers. Local structs become global, for the helpers to
// see.
//   S(a, b)  ->  makeS(a, b), which assigns each field

#include <string>

#include "core/ast/rewriter.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

class Wrapper final : public Rewriter {
public:
  explicit Wrapper(Builder& b)
      : Rewriter(b, {traitOf(NodeKind::Construct), traitOf(NodeKind::StructDeclaration)}),
        makers_(b.tree().symbolCount()) {}

private:
  const Node* enter(const Node& node) override {
    if (mustStayConstant(node)) return &node;
    const bool wasInFunction = std::exchange(inFunction_, inFunction_ || node.is<FunctionDefinition>());
    const Node* result = Rewriter::enter(node);
    inFunction_ = wasInFunction;
    return result;
  }

  static bool mustStayConstant(const Node& node) {
    if (const auto* declarator = node.as<Declarator>()) return declarator->variable->storage != Storage::Local;
    return node.isExpression() && !node.is<Construct>() && static_cast<const Expression&>(node).constant;
  }

  const Node* leave(const Node& node) override {
    if (node.is<StructDeclaration>() && inFunction_) {
      builder().declareGlobal(&node.cast<StructDeclaration>());
      return nullptr;
    }
    const auto* construct = node.as<Construct>();
    if (!construct || !construct->type->isStruct()) return &node;
    return builder().call(makerOf(*construct->type->structure), construct->arguments().toVector());
  }

  const Function* makerOf(const Struct& structure) {
    const Function*& maker = makers_[structure.id];
    if (maker) return maker;
    Builder& b = builder();
    const Variable* made = b.variable("made", structure.type, Precision::None);
    std::vector<const Variable*> parameters;
    std::vector<Stmt> body{b.declare(made)};
    for (std::uint32_t i = 0; i < structure.fields.size(); ++i) {
      const Field& field = structure.fields[i];
      parameters.push_back(b.variable(field.name, field.type, field.precision, Storage::InParameter));
      body.push_back(b.store(b.field(b.ref(made), i), b.ref(parameters.back())));
    }
    body.push_back(b.returnValue(b.ref(made)));
    maker = b.function("make" + std::string(structure.name), structure.type, Precision::None, parameters);
    b.declareGlobal(b.define(maker, b.block(body)));
    return maker;
  }

  std::vector<const Function*> makers_;  // by the id of the struct
  bool inFunction_ = false;
};

}  // namespace

const Pass kWrapStructConstructors{
    .name = "wrap-struct-constructors",
    .summary = "Builds structs in helper functions, field by field.",
    .role = PassRole::Workaround,
    .triggers = traitOf(NodeKind::StructDeclaration),
    .needs = {Fact::ConstantGlobals, Fact::Folded},
    .run = [](const Program* program, PassContext& context) { return Wrapper(context.b).run(program); },
};

}  // namespace refract
