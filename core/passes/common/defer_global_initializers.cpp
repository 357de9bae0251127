// Moves the initialisers of globals that are not constant to the start of main, in their order.
//   float g = u * 2.0; void main() { ... }  ->  float g; void main() { g = u * 2.0; ... }

#include "core/ast/edit.h"
#include "core/ast/rewriter.h"
#include "core/passes/common/common_passes.h"

namespace refract {
namespace {

const Program* deferGlobalInitializers(const Program* program, PassContext& context) {
  Builder& b = context.b;
  std::vector<Stmt> assignments;
  program = rewrite<Declarator>(program, b, Trait::GlobalInitializer, [&](const Declarator& declarator) {
    assignments.push_back(b.store(b.ref(declarator.variable), declarator.initializer()));
    return b.declarator(declarator.variable, nullptr);
  });
  return runAtStart(program, b, assignments);
}

}  // namespace

const Pass kDeferGlobalInitializers{
    .name = "defer-global-initializers",
    .summary = "Moves global initialisers that are not constant to the start of main.",
    .triggers = Trait::GlobalInitializer,
    .gives = Fact::ConstantGlobals,
    .run = deferGlobalInitializers,
};

}  // namespace refract
