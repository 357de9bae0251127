// Some drivers refuse to link a vertex shader that never writes a position, and others draw what was left there.
//   void main() { ... }  ->  void main() { gl_Position = vec4(0.0); ... }

#include "core/ast/edit.h"
#include "core/passes/common/common_passes.h"
#include "core/passes/idioms.h"

namespace refract {
namespace {

const Program* initGlPosition(const Program* program, PassContext& context) {
  Builder& b = context.b;
  program = runAtStart(program, b, {b.store(b.builtin(BuiltinVariable::Position), b.zero(kVec4))});
  return withMentioned(program, b, BuiltinVariable::Position);
}

}  // namespace

const Pass kInitGlPosition{
    .name = "init-gl-position",
    .summary = "Sets gl_Position to zero at the start of main.",
    .role = PassRole::Safety,
    .stages = Stage::Vertex,
    .run = initGlPosition,
};

}  // namespace refract
