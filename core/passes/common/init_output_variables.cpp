// Outputs start as zero, in case the shader leaves some unwritten. gl_Position has a pass of its own.
//   out vec2 uv; void main() { ... }  ->  out vec2 uv; void main() { uv = vec2(0.0); ... }

#include "core/ast/edit.h"
#include "core/passes/common/common_passes.h"
#include "core/passes/common/zero_fill.h"

namespace refract {
namespace {

const Program* initOutputVariables(const Program* program, PassContext& context) {
  using enum BuiltinVariable;
  constexpr BuiltinVariables kOutputs{PointSize, FragColor, FragData, SecondaryFragColor, SecondaryFragData, FragDepth};
  Builder& b = context.b;
  std::vector<Stmt> fills;
  const auto fill = [&](const Variable& output) {
    fills.push_back(zeroFill(b.at(output.span), b.ref(&output), false));
  };
  program->forEachGlobal([&](const Variable& global) {
    if (global.storage == Storage::Output && !global.isBuiltin()) fill(global);
  });
  for (const BuiltinVariable builtin : program->info->mentionedBuiltins& kOutputs) {
    // A write that the author's text lacks would replace the depth, or the size of points.
    const Variable& output = *b.tree().builtinVariable(builtin);
    if (output.written || (builtin != FragDepth && builtin != PointSize)) fill(output);
  }
  return runAtStart(program, b, fills);
}

}  // namespace

const Pass kInitOutputVariables{
    .name = "init-output-variables",
    .summary = "Sets the shader's outputs to zero at the start of main.",
    .role = PassRole::Safety,
    .stages = kGraphicsStages - Stage::TessControl,  // whose invocations share their outputs
    .run = initOutputVariables,
};

}  // namespace refract
