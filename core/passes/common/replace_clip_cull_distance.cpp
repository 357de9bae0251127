// Vulkan clips by every distance that is declared, so a plane that the host has not enabled gets one that clips
// nothing.
//   void main() { ... }  ->  void main() { ...; if ((refract_clipDistanceMask & 1u) == 0u) gl_ClipDistance[0] = 0.0; }

#include "core/passes/common/builtin_uses.h"
#include "core/passes/common/finished_vertex.h"
#include "core/passes/common/opaque_passes.h"

namespace refract {
namespace {

const Program* replaceClipCullDistance(const Program* program, PassContext& context) {
  if (!program->info->mentionedBuiltins.has(BuiltinVariable::ClipDistance)) return program;
  const Variable* distances = findBuiltin(program, BuiltinVariable::ClipDistance);
  return distances ? zeroDisabledPlanes(program, context.b, *distances) : program;
}

}  // namespace

const Pass kReplaceClipCullDistance{
    .name = "replace-clip-cull-distance",
    .summary = "Zeroes the clip distances of the planes that the host has not enabled.",
    .role = PassRole::Corrective,
    .stages = kVertexStages,
    .skipReason = unlessLastBeforeRasterizer,
    .triggers = Trait::BuiltinUse,
    .run = replaceClipCullDistance,
};

}  // namespace refract
