// Some drivers do not clamp the depth that goes into a float buffer.
//   ...  ->  ... gl_FragDepth = clamp(gl_FragDepth, 0.0, 1.0);

#include "core/ast/edit.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

const Program* clampFragDepth(const Program* program, PassContext& context) {
  Builder& b = context.b;
  const Expr depth = b.builtin(BuiltinVariable::FragDepth);
  if (!rootVariable(depth)->written) return program;
  return runAtEnd(program, b, {b.store(depth, b.call(Builtin::Clamp, {depth, b.literal(0.0F), b.literal(1.0F)}))});
}

}  // namespace

const Pass kClampFragDepth{
    .name = "clamp-frag-depth",
    .summary = "Limits gl_FragDepth to [0, 1].",
    .role = PassRole::Workaround,
    .stages = Stage::Fragment,
    .skipReason = [](const ShaderInfo& info, Target, const TargetOptions&) -> std::string_view {
      return info.mentionedBuiltins.has(BuiltinVariable::FragDepth) ? "" : "the shader does not use gl_FragDepth";
    },
    .keepsPicture = false,
    .run = clampFragDepth,
};

}  // namespace refract
