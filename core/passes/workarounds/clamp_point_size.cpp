// Some drivers draw points larger than the maximum that they report.
//   ...  ->  ... gl_PointSize = clamp(gl_PointSize, 1.0, MAX);

#include "core/ast/edit.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

const Program* clampPointSize(const Program* program, PassContext& context) {
  Builder& b = context.b;
  const Expr size = b.builtin(BuiltinVariable::PointSize);
  const Expr clamped = b.call(Builtin::Clamp, {size, b.literal(1.0F), b.literal(context.options.maxPointSize)});
  return runAtEnd(program, b, {b.store(size, clamped)});
}

}  // namespace

const Pass kClampPointSize{
    .name = "clamp-point-size",
    .summary = "Limits gl_PointSize to the range that the device reports.",
    .role = PassRole::Workaround,
    .stages = Stage::Vertex,
    .skipReason = [](const ShaderInfo& info, Target, const TargetOptions&) -> std::string_view {
      return info.mentionedBuiltins.has(BuiltinVariable::PointSize) ? "" : "the shader does not use gl_PointSize";
    },
    .keepsPicture = false,
    .run = clampPointSize,
};

}  // namespace refract
