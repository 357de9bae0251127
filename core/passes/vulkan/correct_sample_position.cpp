// Turns the position of a sample in its pixel back to the window's axes.
//   gl_SamplePosition  ->  ((swap ? gl_SamplePosition.yx : gl_SamplePosition) - 0.5) * signs + 0.5

#include "core/passes/common/builtin_uses.h"
#include "core/passes/vulkan/orientation.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

const Program* correctSamplePosition(const Program* program, PassContext& context) {
  const Variable* builtin = findBuiltin(program, BuiltinVariable::SamplePosition);
  if (!builtin) return program;
  Builder& b = context.b;
  return correctCoordinate(program, b, *builtin, "samplePosition", b.literal(0.5F),
                           b.driverUniform(Driver::WindowSigns));
}

}  // namespace

const Pass kCorrectSamplePosition{
    .name = "correct-sample-position",
    .summary = "Keeps gl_SamplePosition aligned with the window when the surface is rotated or flipped.",
    .role = PassRole::Corrective,
    .stages = Stage::Fragment,
    .triggers = Trait::BuiltinUse,
    .needs = Fact::ConstantGlobals,
    .run = correctSamplePosition,
};

}  // namespace refract
