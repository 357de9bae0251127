// Gathers the driver uniforms that earlier passes have used, each where the host's struct has it.
//   uniform bool refract_swapXY;  ->  uniform DriverUniforms { layout(offset = 12) bool refract_swapXY; };

#include "core/ast/resources.h"
#include "core/passes/vulkan/uniform_block.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

bool isDriverUniform(const Variable& variable) { return variable.storage == Storage::Driver; }

const Program* gatherDriverUniforms(const Program* program, PassContext& context) {
  return gatherIntoBlock(program, context.b, "DriverUniforms", kDriverUniformBinding, isDriverUniform);
}

}  // namespace

const Pass kDeclareDriverUniforms{
    .name = "declare-driver-uniforms",
    .summary = "Declares the block through which the host describes the surface and the draw.",
    .needs = Fact::SingleDeclarators,
    .gives = Fact::NoDriverUniforms,
    .run = gatherDriverUniforms,
};

}  // namespace refract
