// Makes ordinary outputs of the colour built-ins of ESSL 1.00.
//   gl_FragColor = c;  ->  layout(location = 0) out mediump vec4 fragColor;  fragColor = c;
// An array ends at the last element that is used, so no attachment is claimed in vain.

#include "core/ast/edit.h"
#include "core/passes/common/builtin_uses.h"
#include "core/passes/common/opaque_passes.h"

namespace refract {
namespace {

// From FragColor on.
constexpr std::array<std::string_view, 4> kOutputNames{"fragColor", "fragData", "secondaryFragColor",
                                                       "secondaryFragData"};

const Program* declareFragColorData(const Program* program, PassContext& context) {
  using enum BuiltinVariable;
  if (program->info->version != 100) return program;
  Builder& b = context.b;
  const BuiltinVariables used = usedBuiltins(program);
  for (const BuiltinVariable which : {FragColor, FragData, SecondaryFragColor, SecondaryFragData}) {
    if (!used.has(which) && !program->holds(NodeKind::Requalification)) continue;
    const Variable& builtin = *b.tree().builtinVariable(which);
    const Type* type = builtin.type->isArray() ? b.tree().arrayOf(kVec4, usedLengthOf(program, builtin)) : kVec4;
    const std::string_view name = kOutputNames[static_cast<std::size_t>(which) - static_cast<std::size_t>(FragColor)];
    Variable* output = b.at({}).variable(name, type, builtin.precision, Storage::Output);
    output->slot.location = output->qualifiers.location = 0;
    if (which >= SecondaryFragColor) output->qualifiers.index = 1;
    program = replaceBuiltin(program, b, which, [&] { return b.ref(output); });
    if (used.has(which)) program = prependItems(program, b, {b.at({}).declare(output)});
  }
  return program;
}

}  // namespace

const Pass kDeclareFragColorData{
    .name = "declare-frag-color-data",
    .summary = "Turns gl_FragColor, gl_FragData and their secondary forms into ordinary outputs.",
    .stages = Stage::Fragment,
    .triggers = Trait::BuiltinUse,
    .gives = Fact::NoFragColor,
    .run = declareFragColorData,
};

}  // namespace refract
