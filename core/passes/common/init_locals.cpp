// WebGL must not show what another program left in memory, so variables and output parameters start as zero.
//   vec3 sum; float a[2];  ->  vec3 sum = vec3(0.0); float a[2]; a[0] = 0.0; a[1] = 0.0;

#include <algorithm>

#include "core/ast/edit.h"
#include "core/ast/rewriter.h"
#include "core/passes/common/common_passes.h"
#include "core/passes/common/zero_fill.h"

namespace refract {
namespace {

class Initializer final : public Rewriter {
public:
  explicit Initializer(Builder& b)
      : Rewriter(b, {Trait::Uninitialized, traitOf(NodeKind::FunctionDefinition), traitOf(NodeKind::Switch)}) {}

  const Program* initialize(const Program* program) {
    program = run(program);
    return runAtStart(program, builder(), globalFills_);
  }

private:
  const Node* leave(const Node& node) override {
    if (const auto* declaration = node.as<Declaration>()) return zeroed(*declaration->declarators()[0]->variable);
    if (const auto* choice = node.as<Switch>()) return withDeclarationsInFront(*choice);
    const auto* definition = node.as<FunctionDefinition>();
    return definition ? withOutputsZeroed(*definition) : &node;
  }

  Stmt zeroed(const Variable& variable) {
    Builder& b = builder();
    if (hasZeroLiteral(variable.type, b.tree().info())) return b.declare(&variable, b.zero(variable.type));
    const Stmt fill = zeroFill(b, b.ref(&variable), true);
    if (variable.storage == Storage::Local) return b.sequence({b.declare(&variable), fill});
    globalFills_.push_back(fill);
    return b.declare(&variable);
  }

  // A label can jump past an initialiser, into the scope of its variable.
  Stmt withDeclarationsInFront(const Switch& choice) {
    Builder& b = builder();
    std::vector<Stmt> body = choice.body()->statements().toVector();
    const auto lastLabel = std::find_if(body.rbegin(), body.rend(), [](Stmt each) { return each->is<Case>(); }).base();
    const std::span<Stmt> skippable(body.begin(), lastLabel);
    if (std::ranges::none_of(skippable, [](Stmt each) { return each->is<Declaration>(); })) return &choice;

    std::vector<Stmt> front;
    for (Stmt& statement : skippable) {
      const auto* declarator = statement->is<Declaration>() ? statement->cast<Declaration>().declarators()[0] : nullptr;
      if (declarator && declarator->variable->storage == Storage::Local) {
        const Expr value = declarator->initializer();
        front.push_back(zeroed(*declarator->variable));
        statement = value ? b.store(b.ref(declarator->variable), value) : nullptr;
      } else if (declarator || statement->is<StructDeclaration>()) {
        front.push_back(std::exchange(statement, nullptr));
      }
    }
    front.push_back(b.switchOn(choice.selector(), b.block(body)));
    return b.block(front);
  }

  Stmt withOutputsZeroed(const FunctionDefinition& definition) {
    Builder& b = builder();
    std::vector<Stmt> body;
    for (const Variable* parameter : definition.function->parameters)
      if (parameter->storage == Storage::OutParameter) body.push_back(zeroFill(b, b.ref(parameter), true));
    if (body.empty()) return &definition;
    for (const Stmt statement : definition.body()->statements()) body.push_back(statement);
    return b.define(definition.function, b.block(body));
  }

  std::vector<Stmt> globalFills_;
};

}  // namespace

const Pass kInitLocals{
    .name = "init-locals",
    .summary = "Sets variables without an initialiser, and output parameters, to zero.",
    .role = PassRole::Safety,
    .needs = Fact::SingleDeclarators,
    .run = [](const Program* program, PassContext& context) { return Initializer(context.b).initialize(program); },
};

}  // namespace refract
