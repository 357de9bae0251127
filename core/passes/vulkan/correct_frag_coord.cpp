// Turns the position in the image back into the position in the window.
//   gl_FragCoord  ->  vec4(((swap ? gl_FragCoord.yx : gl_FragCoord.xy) - halfSize) * signs + halfSize, gl_FragCoord.zw)

#include "core/passes/common/builtin_uses.h"
#include "core/passes/vulkan/orientation.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

const Program* correctFragCoord(const Program* program, PassContext& context) {
  const Variable* builtin = findBuiltin(program, BuiltinVariable::FragCoord);
  if (!builtin) return program;
  Builder& b = context.b;
  return correctCoordinate(program, b, *builtin, "fragCoord", b.driverUniform(Driver::HalfSize),
                           b.driverUniform(Driver::WindowSigns));
}

}  // namespace

const Pass kCorrectFragCoord{
    .name = "correct-frag-coord",
    .summary = "Keeps gl_FragCoord aligned with the window when the surface is rotated or flipped.",
    .role = PassRole::Corrective,
    .stages = Stage::Fragment,
    .triggers = Trait::BuiltinUse,
    .needs = Fact::ConstantGlobals,
    .run = correctFragCoord,
};

}  // namespace refract
