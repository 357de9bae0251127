// Drops variables and structs that nothing uses. The interface stays as it is.
//   float a = 1.0; float b = a + f();  (b is unused)  ->  float a = 1.0; a + f();

#include <ranges>

#include "core/ast/rewriter.h"
#include "core/ast/walk.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

const Program* removeVariables(const Program* program, Builder& b) {
  std::vector<int> references(program->symbolCount);
  const auto count = [&](const Node* node, int step) {
    forEach<VariableRef>(node, [&](const VariableRef& reference) { references[reference.variable->id] += step; });
  };
  const auto isUnused = [&](const Variable& variable) {
    return variable.storage <= Storage::Constant && references[variable.id] == 0;
  };
  count(program, 1);
  // From the end, since a variable may be used only by the initialisers of unused ones.
  std::vector<const Declarator*> declarators;
  forEach<Declarator>(program, [&](const Declarator& declarator) { declarators.push_back(&declarator); });
  for (const Declarator* declarator : std::views::reverse(declarators))
    if (isUnused(*declarator->variable) && !declarator->hasSideEffects()) count(declarator, -1);

  return rewrite<Declaration>(program, b, [&](const Declaration& declaration) -> Stmt {
    const Declarator* declarator = declaration.declarators()[0];
    if (!isUnused(*declarator->variable)) return &declaration;
    return declarator->hasSideEffects() ? b.statement(declarator->initializer()) : nullptr;
  });
}

void markUsed(const Type* type, std::vector<bool>& used) {
  const Struct* structure = type->innermost()->structure;
  if (!structure || used[structure->id]) return;
  used[structure->id] = true;
  for (const Field& field : structure->fields) markUsed(field.type, used);
}

const Program* removeStructs(const Program* program, Builder& b) {
  if (!program->holds(NodeKind::StructDeclaration)) return program;
  std::vector<bool> used(program->symbolCount);
  forEach<Declarator>(program, [&](const Declarator& declarator) { markUsed(declarator.variable->type, used); });
  forEach<Construct>(program, [&](const Construct& construct) { markUsed(construct.type, used); });
  forEach<FunctionDefinition>(program, [&](const FunctionDefinition& definition) {
    markUsed(definition.function->returnType, used);
    for (const Variable* parameter : definition.function->parameters) markUsed(parameter->type, used);
  });
  return rewrite<StructDeclaration>(program, b, [&](const StructDeclaration& declaration) {
    return used[declaration.structure->id] ? &declaration : nullptr;
  });
}

const Program* removeUnreferencedVariables(const Program* program, PassContext& context) {
  return removeStructs(removeVariables(program, context.b), context.b);
}

}  // namespace

const Pass kRemoveUnreferencedVariables{
    .name = "remove-unreferenced-variables",
    .summary = "Drops local and global variables, and structs, that nothing uses.",
    .role = PassRole::Workaround,
    .needs = {Fact::OnlyUsedFunctions, Fact::SingleDeclarators, Fact::ConstantGlobals},
    .run = removeUnreferencedVariables,
};

}  // namespace refract
