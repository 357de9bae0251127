// Older Adreno drivers ignore an upper-left clip origin, so the host gives the sign of y in a uniform.
//   ...  ->  ... gl_Position.y *= refract_positionSigns.y;

#include "core/passes/common/finished_vertex.h"
#include "core/passes/essl/essl_passes.h"

namespace refract {
namespace {

const Program* emulateClipOrigin(const Program* program, PassContext& context) {
  Builder& b = context.b;
  if (!program->info->mentionedBuiltins.has(BuiltinVariable::Position)) return program;
  const Expr y = b.swizzle(b.builtin(BuiltinVariable::Position), "y");
  const Expr sign = b.swizzle(b.driverUniform(Driver::PositionSigns), "y");
  return runOnFinishedVertex(program, b, "emitFlippedVertex", {b.statement(b.assign(y, sign, BinaryOp::Multiply))});
}

}  // namespace

const Pass kEmulateClipOrigin{
    .name = "emulate-clip-origin",
    .summary = "Flips gl_Position.y by a uniform, for drivers that ignore the clip origin.",
    .role = PassRole::Workaround,
    .stages = kVertexStages,
    .skipReason = unlessLastBeforeRasterizer,
    .run = emulateClipOrigin,
};

}  // namespace refract
