// Turns each finished vertex with the surface, and maps its depth from OpenGL's [-w, w] to Vulkan's [0, w].
//   vec4 p = gl_Position;  gl_Position = vec4((swap ? p.yx : p.xy) * positionSigns, (p.z + p.w) * 0.5, p.w);
// A geometry shader gets p back after EmitVertex(), since real drivers keep it and real shaders count on that.

#include "core/passes/common/finished_vertex.h"
#include "core/passes/vulkan/orientation.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

const Program* transformPosition(const Program* program, PassContext& context) {
  Builder& b = context.b;
  const Expr output = b.builtin(BuiltinVariable::Position);
  const Variable* original = b.variable("position", kVec4, Precision::High);
  const Expr position = b.ref(original);
  const Expr xy = b.mul(swappedIfTurned(b, position), b.driverUniform(Driver::PositionSigns));
  const Expr w = b.swizzle(position, "w");
  const Expr z = b.mul(b.add(b.swizzle(position, "z"), w), b.literal(0.5F));
  return runOnFinishedVertex(program, b, "emitTransformedVertex",
                             {b.declare(original, output), b.store(output, b.construct(kVec4, {xy, z, w}))},
                             b.store(output, position));
}

}  // namespace

const Pass kTransformPosition{
    .name = "transform-position",
    .summary = "Rotates and flips gl_Position with the surface, and maps its depth to Vulkan's range.",
    .role = PassRole::Corrective,
    .stages = kVertexStages,
    .skipReason = unlessLastBeforeRasterizer,
    .run = transformPosition,
};

}  // namespace refract
