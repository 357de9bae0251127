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
      program, b, [](const Variable& output) { return output.storage == Storage::Output; },
      [](Variable& output) { output.qualifiers.flags |= Flag::Invariant; });

  // In ESSL 1.00 a fragment shader's invariant built-ins need these two to be so, even if they are never written.
  BuiltinVariables builtins = info.mentionedBuiltins & BuiltinVariables{Position, PointSize, FragColor, FragData};
  if (info.stage == Stage::Vertex && info.version == 100) builtins |= {Position, PointSize};
  // They go before the first function: after any redeclaration, and before any use.
  std::vector<Stmt> items = program->items().toVector();
  auto place = std::ranges::find_if(items, [](Stmt item) { return item->is<FunctionDefinition>(); });
  for (const BuiltinVariable builtin : builtins) {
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
