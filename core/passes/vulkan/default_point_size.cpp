// Vulkan may not draw points with a shader that leaves their size unwritten, where OpenGL draws them a pixel wide.
//   void main() { ... }  ->  void main() { ...; gl_PointSize = 1.0; }

#include "core/passes/common/builtin_uses.h"
#include "core/passes/common/finished_vertex.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

bool mayMakePoints(const ShaderInfo& info) {
  if (info.stage == Stage::Geometry) return info.layout.outputPrimitive == Primitive::Points;
  return info.stage == Stage::Vertex || info.layout.pointMode;
}

const Program* defaultPointSize(const Program* program, PassContext& context) {
  if (!mayMakePoints(*program->info)) return program;
  const Variable* used = findBuiltin(program, BuiltinVariable::PointSize);
  if (used && used->written) return program;
  Builder& b = context.b;
  return runOnFinishedVertex(program, b, "emitPoint",
                             {b.store(b.builtin(BuiltinVariable::PointSize), b.literal(1.0F))});
}

}  // namespace

const Pass kDefaultPointSize{
    .name = "default-point-size",
    .summary = "Sets gl_PointSize to 1 where points may be drawn and the shader never sets it.",
    .role = PassRole::Corrective,
    .stages = kVertexStages,
    .skipReason = unlessLastBeforeRasterizer,
    .run = defaultPointSize,
};

}  // namespace refract
