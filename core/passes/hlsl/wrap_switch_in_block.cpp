// In GLSL a variable of one case is visible in the next. In HLSL it is not.
//   switch (n) { case 0: int x = 1; case 1: x++; }  ->  { int x; switch (n) { case 0: x = 1; case 1: x++; } }

#include "core/ast/rewriter.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

Stmt wrapSwitch(const Switch& old, Builder& b) {
  std::vector<Stmt> outer;
  std::vector<Stmt> inner;
  for (const Stmt statement : old.body()->statements()) {
    const Declarator* declarator =
        statement->is<Declaration>() ? statement->cast<Declaration>().declarators()[0] : nullptr;
    if (declarator && declarator->initializer() && !declarator->variable->constant) {
      outer.push_back(b.at(statement->span).declare(declarator->variable));
      inner.push_back(b.store(b.ref(declarator->variable), declarator->initializer()));
    } else {
      (declarator || statement->is<StructDeclaration>() ? outer : inner).push_back(statement);
    }
  }
  if (outer.empty()) return &old;
  b.at(old.span);
  if (inner.back()->is<Case>()) inner.push_back(b.jump(JumpKind::Break));
  outer.push_back(b.switchOn(old.selector(), b.block(inner)));
  return b.block(outer);
}

const Program* wrapSwitchInBlock(const Program* program, PassContext& context) {
  return rewrite<Switch>(program, context.b, [&](const Switch& old) { return wrapSwitch(old, context.b); });
}

}  // namespace

const Pass kWrapSwitchInBlock{
    .name = "wrap-switch-in-block",
    .summary = "Declares the variables of a switch in a block around it, where every case can see them.",
    .triggers = traitOf(NodeKind::Switch),
    .needs = Fact::SingleDeclarators,
    .gives = Fact::NoSwitchDeclarations,
    .run = wrapSwitchInBlock,
};

}  // namespace refract
