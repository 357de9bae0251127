// A shading rate has two bits for the height of a fragment and two for its width, which a turned surface exchanges.
//   gl_ShadingRateEXT  ->  swap ? (gl_ShadingRateEXT >> 2 | gl_ShadingRateEXT << 2) & 15 : gl_ShadingRateEXT
// gl_PrimitiveShadingRateEXT is turned likewise in each finished vertex.

#include "core/passes/common/builtin_uses.h"
#include "core/passes/common/finished_vertex.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

Expr turned(Builder& b, BuiltinVariable which) {
  const Expr rate = b.builtin(which);
  const Expr exchanged = b.binary(BinaryOp::BitOr, b.binary(BinaryOp::ShiftRight, rate, b.literal(2)),
                                  b.binary(BinaryOp::ShiftLeft, rate, b.literal(2)));
  return b.select(b.driverUniform(Driver::SwapXY), b.binary(BinaryOp::BitAnd, exchanged, b.literal(15)), rate);
}

const Program* correctShadingRate(const Program* program, PassContext& context) {
  using enum BuiltinVariable;
  Builder& b = context.b;
  const ShaderInfo& info = *program->info;
  if (info.mentionedBuiltins.has(ShadingRate))
    return replaceBuiltin(program, b, ShadingRate, [&] { return turned(b, ShadingRate); });
  if (!info.mentionedBuiltins.has(PrimitiveShadingRate) || !info.feedsRasterizer()) return program;
  const Stmt turn = b.store(b.builtin(PrimitiveShadingRate), turned(b, PrimitiveShadingRate));
  return runOnFinishedVertex(program, b, "emitVertexAtRate", {turn}, turn);
}

}  // namespace

const Pass kCorrectShadingRate{
    .name = "correct-shading-rate",
    .summary = "Keeps shading rates aligned with the window when the surface is rotated.",
    .role = PassRole::Corrective,
    .stages = {Stage::Vertex, Stage::Geometry, Stage::Fragment},
    .triggers = Trait::BuiltinUse,
    .run = correctShadingRate,
};

}  // namespace refract
