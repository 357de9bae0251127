// OpenGL numbers vertices from the draw's base, and Direct3D from zero.
//   gl_VertexID  ->  gl_VertexID + refract_baseVertex

#include "core/passes/hlsl/hlsl_passes.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {

const Pass kOffsetVertexId{
    .name = "offset-vertex-id",
    .summary = "Adds the draw's base vertex to gl_VertexID, since SV_VertexID leaves it out.",
    .role = PassRole::Corrective,
    .stages = Stage::Vertex,
    .triggers = Trait::BuiltinUse,
    .run = [](const Program* program, PassContext& context) { return kAddBaseVertexToVertexId.run(program, context); },
};

}  // namespace refract
