// Turns the position in a point back to the window's axes. Its t runs downward, against the window's y.
//   gl_PointCoord  ->  ((swap ? gl_PointCoord.yx : gl_PointCoord) - 0.5) * (signs * vec2(1.0, -1.0)) + 0.5

#include "core/passes/common/builtin_uses.h"
#include "core/passes/vulkan/orientation.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

const Program* correctPointCoord(const Program* program, PassContext& context) {
  const Variable* builtin = findBuiltin(program, BuiltinVariable::PointCoord);
  if (!builtin) return program;
  Builder& b = context.b;
  return correctCoordinate(
      program, b, *builtin, "pointCoord", b.literal(0.5F),
      b.mul(b.driverUniform(Driver::WindowSigns), b.construct(kVec2, {b.literal(1.0F), b.literal(-1.0F)})));
}

}  // namespace

const Pass kCorrectPointCoord{
    .name = "correct-point-coord",
    .summary = "Keeps gl_PointCoord aligned with the window when the surface is rotated or flipped.",
    .role = PassRole::Corrective,
    .stages = Stage::Fragment,
    .triggers = Trait::BuiltinUse,
    .needs = Fact::ConstantGlobals,
    .run = correctPointCoord,
};

}  // namespace refract
