// Vulkan has no values outside blocks.
//   uniform float time; uniform vec2 size;  ->  uniform DefaultUniforms { float time; vec2 size; };

#include "core/ast/resources.h"
#include "core/passes/vulkan/uniform_block.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

bool isLoose(const Variable& variable) {
  return variable.storage == Storage::Uniform && !variable.type->holdsOpaque && !variable.isBlock();
}

const Program* gatherDefaultUniforms(const Program* program, PassContext& context) {
  return gatherIntoBlock(program, context.b, "DefaultUniforms", kDefaultUniformBinding, isLoose);
}

}  // namespace

const Pass kGatherDefaultUniforms{
    .name = "gather-default-uniforms",
    .summary = "Gathers the loose uniforms into one block.",
    .needs = {Fact::SingleDeclarators, Fact::NoStructSamplers},
    .gives = Fact::NoLooseUniforms,
    .run = gatherDefaultUniforms,
};

}  // namespace refract
