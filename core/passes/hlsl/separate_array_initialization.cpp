// An HLSL array is initialised by a list of literals, or not at all.
//   float a[2] = g();             ->  float a[2]; a = g();
//   float a[2] = float[2](x, y);  ->  float a[2]; a[0] = x; a[1] = y;

#include "core/ast/rewriter.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

Stmt separateInitializer(const Declaration& declaration, Builder& b) {
  const Variable* variable = declaration.declarators()[0]->variable;
  const Expr initializer = declaration.declarators()[0]->initializer();
  if (!initializer || initializer->constant || !variable->type->isArray()) return &declaration;

  std::vector<Stmt> statements{b.declare(variable)};
  if (const auto* list = initializer->as<Construct>()) {
    std::int32_t index = 0;
    for (const Expr element : list->arguments())
      statements.push_back(b.store(b.index(b.ref(variable), b.literal(index++)), element));
  } else {
    statements.push_back(b.store(b.ref(variable), initializer));
  }
  return b.sequence(statements);
}

const Program* separateArrayInitialization(const Program* program, PassContext& context) {
  return rewrite<Declaration>(program, context.b, Trait::ArrayInitializer,
                              [&](const Declaration& old) { return separateInitializer(old, context.b); });
}

}  // namespace

const Pass kSeparateArrayInitialization{
    .name = "separate-array-initialization",
    .summary = "Turns an array's initialiser into assignments, unless it is constant.",
    .triggers = Trait::ArrayInitializer,
    .needs = {Fact::SingleDeclarators, Fact::ConstantGlobals, Fact::SimpleArrayValues},
    .gives = Fact::LiteralArrayInitializers,
    .run = separateArrayInitialization,
};

}  // namespace refract
