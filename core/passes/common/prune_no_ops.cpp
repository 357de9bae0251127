// Drops statements that do nothing, and those that follow a jump.
//   x + 1.0; return y; f();  ->  return y;

#include "core/ast/rewriter.h"
#include "core/passes/common/common_passes.h"

namespace refract {
namespace {

class Pruner final : public Rewriter {
public:
  explicit Pruner(Builder& b) : Rewriter(b, Trait::NoOp) {}

private:
  const Node* leave(const Node& node) override {
    if (node.is<ExpressionStatement>()) return node.hasSideEffects() ? &node : nullptr;
    if (const auto* block = node.as<Block>()) return block->holds(Trait::NoOp) ? withoutDeadCode(*block) : block;
    const auto* definition = node.as<FunctionDefinition>();
    return definition ? withSomeReturn(*definition) : &node;
  }

  const Node* withoutDeadCode(const Block& block) {
    std::vector<const Node*> kept;
    std::vector<const Node*> deadDeclarations;
    for (const Stmt statement : block.statements()) {
      const bool afterJump = !kept.empty() && isJump(static_cast<Stmt>(kept.back()));
      if (afterJump && !statement->is<Case>()) {
        if (const Stmt declaration = bareDeclaration(statement)) deadDeclarations.push_back(declaration);
        continue;
      }
      // The next case can see what dead code declares, so that moves in front of the jump.
      if (afterJump) kept.insert(kept.end() - 1, deadDeclarations.begin(), deadDeclarations.end());
      deadDeclarations.clear();
      kept.push_back(statement);
    }
    return builder().rebuild(block, kept);
  }

  Stmt bareDeclaration(Stmt statement) {
    const auto* declaration = statement->as<Declaration>();
    if (!declaration) return statement->is<StructDeclaration>() ? statement : nullptr;
    std::vector<const Declarator*> bare = declaration->declarators().toVector();
    builder().at(statement->span);
    for (const Declarator*& each : bare)
      if (each->variable->storage != Storage::Constant) each = builder().declarator(each->variable, nullptr);
    return builder().declaration(bare);
  }

  // Compilers refuse a function with a result and no `return` at all, even if it always discards.
  Stmt withSomeReturn(const FunctionDefinition& definition) {
    const Function& function = *definition.function;
    if (function.returnType->isVoid() || definition.holds(NodeKind::Return)) return &definition;
    Builder& b = builder();
    const Variable* result = b.variable("unreachable", function.returnType, function.returnPrecision);
    return b.define(&function, b.block({definition.body(), b.declare(result), b.returnValue(b.ref(result))}));
  }
};

}  // namespace

const Pass kPruneNoOps{
    .name = "prune-no-ops",
    .summary = "Drops statements without an effect, and code after a jump.",
    .triggers = Trait::NoOp,
    .gives = Fact::NoDeadCode,
    .run = [](const Program* program, PassContext& context) { return Pruner(context.b).run(program); },
};

}  // namespace refract
