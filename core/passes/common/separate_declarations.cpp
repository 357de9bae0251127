// Gives each variable a declaration of its own, so that code can be put between them.
//   float a = 1.0, b = a;  ->  float a = 1.0; float b = a;

#include "core/ast/rewriter.h"
#include "core/passes/common/common_passes.h"

namespace refract {
namespace {

const Program* separateDeclarations(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return rewrite<Declaration>(program, b, Trait::SeveralDeclarators, [&](const Declaration& declaration) {
    std::vector<Stmt> statements;
    for (const Node* declarator : declaration.children())
      statements.push_back(static_cast<Stmt>(b.rebuild(declaration, {&declarator, 1})));
    return b.sequence(statements);
  });
}

}  // namespace

const Pass kSeparateDeclarations{
    .name = "separate-declarations",
    .summary = "Gives each variable a declaration of its own.",
    .triggers = Trait::SeveralDeclarators,
    .gives = Fact::SingleDeclarators,
    .run = separateDeclarations,
};

}  // namespace refract
