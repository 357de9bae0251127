// AMD's Mesa driver mishandles fragment outputs of fewer than four components.
//   out vec2 o; ... o = e;  ->  out vec4 o; vec2 narrow; ... narrow = e; ... o = vec4(narrow, 0.0, 1.0);

#include "core/ast/edit.h"
#include "core/ast/rewriter.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

Expr widened(Builder& b, Expr narrow) {
  const Scalar scalar = narrow->type->scalar;
  std::vector<Expr> arguments{narrow};
  arguments.resize(4U - narrow->type->rows, b.zero(scalarType(scalar)));
  arguments.push_back(b.literal(scalarType(scalar), scalar == Scalar::Float ? Value::of(1.0F) : Value::of(1)));
  return b.construct(vectorType(scalar, 4), arguments);
}

const Program* expandOutputsToVec4(const Program* program, PassContext& context) {
  Builder& b = context.b;
  std::vector<const Variable*> standIns(program->symbolCount);
  std::vector<Stmt> copies;
  program = rewrite<Declaration>(program, b, [&](const Declaration& declaration) -> Stmt {
    const Variable& old = *declaration.declarators()[0]->variable;
    const Type* base = old.type->innermost();
    if (old.storage != Storage::Output || old.isBuiltin() || base->rows == 4 || old.qualifiers.flags.has(Flag::Yuv))
      return &declaration;
    Variable* wide = b.tree().copyOf(old);
    wide->type = b.tree().withInnermost(old.type, vectorType(base->scalar, 4));
    const Variable* narrow = standIns[old.id] = b.variable("narrow", old.type, old.precision, Storage::Global);
    for (std::int32_t i = 0; std::cmp_less(i, old.type->flatLength()); ++i) {
      const auto element = [&](const Variable* of) {
        return old.type->isArray() ? b.index(b.ref(of), b.literal(i)) : b.ref(of);
      };
      if (old.written) copies.push_back(b.store(element(wide), widened(b, element(narrow))));
    }
    return b.sequence({b.declare(wide), b.declare(narrow)});
  });
  program = substituteVariables(program, b, Trait::InputOutputUse, [&](const Variable& old) {
    return old.id < standIns.size() ? standIns[old.id] : nullptr;
  });
  return runAtEnd(program, b, copies);
}

}  // namespace

const Pass kExpandOutputsToVec4{
    .name = "expand-outputs-to-vec4",
    .summary = "Widens every fragment output to four components.",
    .role = PassRole::Workaround,
    .stages = Stage::Fragment,
    .needs = Fact::SingleDeclarators,
    .run = expandOutputsToVec4,
};

}  // namespace refract
