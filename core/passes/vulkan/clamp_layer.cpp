// OpenGL ignores gl_Layer on a target without layers; Vulkan leaves any layer but 0 undefined there.
//   EmitVertex();  ->  if (!refract_layered) gl_Layer = 0; EmitVertex();

#include "core/passes/common/finished_vertex.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

const Program* clampLayer(const Program* program, PassContext& context) {
  if (!program->info->mentionedBuiltins.has(BuiltinVariable::Layer)) return program;
  Builder& b = context.b;
  const Stmt reset = b.store(b.builtin(BuiltinVariable::Layer), b.literal(0));
  return runOnFinishedVertex(program, b, "emitVertexInLayer",
                             {b.ifElse(b.logicalNot(b.driverUniform(Driver::Layered)), reset)});
}

}  // namespace

const Pass kClampLayer{
    .name = "clamp-layer",
    .summary = "Sets gl_Layer to 0 when the target has no layers.",
    .role = PassRole::Corrective,
    .stages = Stage::Geometry,
    .triggers = Trait::BuiltinUse,
    .run = clampLayer,
};

}  // namespace refract
