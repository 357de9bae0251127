// HLSL refuses a function that can run off its end without a result, even where that never happens.
//   float f(bool p) { if (p) return 1.0; }  ->  float f(bool p) { if (p) return 1.0; return 0.0; }

#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

const Program* addDefaultReturns(const Program* program, PassContext& context) {
  Builder& b = context.b;
  std::vector<const Node*> items(program->children().begin(), program->children().end());
  for (const Node*& item : items) {
    const auto* definition = item->as<FunctionDefinition>();
    if (!definition || definition->function->returnType->isVoid()) continue;
    const auto old = definition->body()->statements();
    if (!old.empty() && old.back()->is<Return>()) continue;

    b.at(definition->function->span);
    std::vector<Stmt> statements = old.toVector();
    // In a block of its own, a last `discard` does not make the return dead code.
    if (!old.empty() && isJump(old.back())) statements.back() = b.block({old.back()});
    statements.push_back(b.returnValue(b.zero(definition->function->returnType)));
    const Node* body = b.at(definition->body()->span).block(statements);
    item = b.rebuild(*definition, {&body, 1});
  }
  return std::ranges::equal(items, program->children()) ? program : &b.rebuild(*program, items)->cast<Program>();
}

}  // namespace

const Pass kAddDefaultReturns{
    .name = "add-default-returns",
    .summary = "Ends every function that has a result with a return, of zero if the author wrote none.",
    .gives = Fact::FinalReturns,
    .run = addDefaultReturns,
};

}  // namespace refract
