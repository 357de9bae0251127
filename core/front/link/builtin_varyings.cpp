#include "core/ast/walk.h"
#include "core/base/stack.h"
#include "core/front/link/linkage.h"

namespace refract::front {
namespace {

// Unknown if the shader has no `invariant gl_...;` for it.
Span invariantDeclarationOf(BuiltinVariable builtin, const ParsedShader& shader) {
  for (const Stmt item : shader.program->items()) {
    const auto* statement = item->as<Requalification>();
    if (!statement || !statement->flags.has(Flag::Invariant)) continue;
    const Variable* variable = rootVariable(statement->target());
    if (variable && variable->builtin == builtin) return statement->span;
  }
  return {};
}

void checkBuiltinInvariance(const ParsedShader& vertex, const ParsedShader& fragment, const Linkage& linkage) {
  if (infoOf(vertex).invariantAll.known()) return;
  const auto check = [&](BuiltinVariable input, std::string_view inputName, BuiltinVariable output,
                         std::string_view outputName) {
    const Span declaration = invariantDeclarationOf(input, fragment);
    if (declaration.known() && !invariantDeclarationOf(output, vertex).known())
      linkage.refuse(declaration, "'{}' can be invariant only if the vertex shader's '{}' is", inputName, outputName);
  };
  check(BuiltinVariable::FragCoord, "gl_FragCoord", BuiltinVariable::Position, "gl_Position");
  check(BuiltinVariable::PointCoord, "gl_PointCoord", BuiltinVariable::PointSize, "gl_PointSize");
}

// Null if the shader does not mention it.
const VariableRef* useOf(BuiltinVariable builtin, const ParsedShader& shader) {
  const VariableRef* found = nullptr;
  if (!infoOf(shader).mentionedBuiltins.has(builtin)) return found;
  onStackFor(shader.program->depth, [&] {
    forEach<VariableRef>(shader.program, Trait::BuiltinUse, [&](const VariableRef& reference) {
      if (reference.variable->builtin == builtin) found = &reference;
    });
  });
  return found;
}

void checkDistancesAgree(const ParsedShader& producer, const ParsedShader& fragment, const Linkage& linkage) {
  for (const BuiltinVariable builtin : {BuiltinVariable::ClipDistance, BuiltinVariable::CullDistance}) {
    const VariableRef* read = useOf(builtin, fragment);
    const VariableRef* written = read ? useOf(builtin, producer) : nullptr;
    if (!written || read->type->length == written->type->length) continue;

    linkage
        .refuse(read->span, "'{}' has the size {} in the fragment shader, but {} in the {} shader",
                read->variable->name, read->type->length, written->type->length, nameOf(infoOf(producer).stage))
        .note(written->span, "unless it is redeclared, its highest index gives its size");
  }
}

}  // namespace

void linkBuiltinVaryings(const ParsedShader& producer, const ParsedShader& fragment, const Linkage& linkage) {
  if (linkage.info().version == 100) checkBuiltinInvariance(producer, fragment, linkage);
  checkDistancesAgree(producer, fragment, linkage);
}

}  // namespace refract::front
