// The host makes one draw at a time, and says which in a uniform.
//   gl_DrawID  ->  refract_drawId

#include "core/passes/common/builtin_uses.h"
#include "core/passes/common/common_passes.h"

namespace refract {
namespace {

const Program* emulateDrawId(const Program* program, PassContext& context) {
  return replaceBuiltin(program, context.b, BuiltinVariable::DrawId,
                        [&] { return context.b.driverUniform(Driver::DrawId); });
}

}  // namespace

const Pass kEmulateDrawId{
    .name = "emulate-draw-id",
    .summary = "Reads gl_DrawID from a uniform.",
    .stages = Stage::Vertex,
    .triggers = Trait::BuiltinUse,
    .run = emulateDrawId,
};

}  // namespace refract
