// The host says in uniforms where the draw's vertices and instances start.
//   gl_BaseVertex + gl_BaseInstance  ->  refract_baseVertex + refract_baseInstance

#include "core/passes/common/builtin_uses.h"
#include "core/passes/common/common_passes.h"

namespace refract {
namespace {

const Program* emulateBaseVertexInstance(const Program* program, PassContext& context) {
  Builder& b = context.b;
  program =
      replaceBuiltin(program, b, BuiltinVariable::BaseVertex, [&] { return b.driverUniform(Driver::BaseVertex); });
  return replaceBuiltin(program, b, BuiltinVariable::BaseInstance,
                        [&] { return b.driverUniform(Driver::BaseInstance); });
}

}  // namespace

const Pass kEmulateBaseVertexInstance{
    .name = "emulate-base-vertex-instance",
    .summary = "Reads gl_BaseVertex and gl_BaseInstance from uniforms.",
    .stages = Stage::Vertex,
    .triggers = Trait::BuiltinUse,
    .gives = Fact::NoEmulatedBuiltins,  // emulate-draw-id has run
    .run = emulateBaseVertexInstance,
};

}  // namespace refract
