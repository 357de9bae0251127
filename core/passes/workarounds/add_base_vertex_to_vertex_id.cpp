// AMD's macOS drivers leave the base vertex out of gl_VertexID. On any other driver this counts it twice.
//   gl_VertexID  ->  gl_VertexID + refract_baseVertex

#include "core/passes/common/builtin_uses.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

const Program* addBaseVertexToVertexId(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return replaceBuiltin(program, b, BuiltinVariable::VertexId, [&] {
    return b.add(b.builtin(BuiltinVariable::VertexId), b.driverUniform(Driver::BaseVertex));
  });
}

}  // namespace

const Pass kAddBaseVertexToVertexId{
    .name = "add-base-vertex-to-vertex-id",
    .summary = "Adds the draw's base vertex to gl_VertexID, for drivers that leave it out.",
    .role = PassRole::Workaround,
    .stages = Stage::Vertex,
    .triggers = Trait::BuiltinUse,
    .keepsPicture = false,
    .run = addBaseVertexToVertexId,
};

}  // namespace refract
