// Taken literally the pragma marks no declaration, so a fragment shader's invariant inputs would find no match.
//   #pragma STDGL invariant(all)  varying vec2 uv;  ->  invariant gl_Position; invariant varying vec2 uv;

#include "core/passes/essl/essl_passes.h"
#include "core/passes/idioms.h"

namespace refract {
namespace {

const Program* flattenInvariantAll(const Program* program, PassContext& context) {
  using enum BuiltinVariable;
  Builder& b = context.b;
  ShaderInfo info = *program->info;
  const Span pragma = std::exchange(info.invariantAll, {});

  program = changeInputsAndOutputs(
      program, b,
      [&](const Variable& output) { return output.storage == Storage::Output && output.span.begin > pragma.begin; },
      [](Variable& output) { output.qualifiers.flags |= Flag::Invariant; });

  // These go before the first function: after any redeclaration, and before any use.
  std::vector<Stmt> items = program->items().toVector();
  auto place = std::ranges::find_if(items, [](Stmt item) { return item->is<FunctionDefinition>(); });
  for (const BuiltinVariable builtin :
       info.mentionedBuiltins& BuiltinVariables{Position, PointSize, FragColor, FragData}) {
    const Variable* output = b.tree().builtinVariable(builtin);
    if (!output->qualifiers.flags.has(Flag::Invariant))
      place = items.insert(place, b.at(pragma).requalify(Flag::Invariant, b.ref(output))) + 1;
  }
  return b.at(program->span).program(b.arena().make<ShaderInfo>(info), items);
}

}  // namespace

const Pass kFlattenInvariantAll{
    .name = "flatten-invariant-all",
    .summary = "Replaces #pragma STDGL invariant(all) by marking each output invariant.",
    .role = PassRole::Corrective,
    .skipReason = [](const ShaderInfo& info, Target, const TargetOptions&) -> std::string_view {
      return info.invariantAll.known() ? "" : "the shader has no #pragma STDGL invariant(all)";
    },
    .run = flattenInvariantAll,
};

}  // namespace refract
