// OpenGL ignores gl_SampleMask on a target with one sample; Vulkan applies it there too.
//   void main() { ... }  ->  void main() { ...; if (refract_sampleCount == 1) gl_SampleMask[0] = -1; }

#include "core/ast/edit.h"
#include "core/passes/common/builtin_uses.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

const Program* rewriteSampleMask(const Program* program, PassContext& context) {
  if (!program->info->mentionedBuiltins.has(BuiltinVariable::SampleMask)) return program;
  const Variable* mask = findBuiltin(program, BuiltinVariable::SampleMask);
  if (!mask) return program;
  Builder& b = context.b;
  const Expr single = b.binary(BinaryOp::Equal, b.driverUniform(Driver::SampleCount), b.literal(1));
  return runAtEnd(program, b, {b.ifElse(single, b.store(b.index(b.ref(mask), b.literal(0)), b.literal(-1)))});
}

}  // namespace

const Pass kRewriteSampleMask{
    .name = "rewrite-sample-mask",
    .summary = "Keeps gl_SampleMask from dropping fragments on a target with one sample.",
    .role = PassRole::Corrective,
    .stages = Stage::Fragment,
    .triggers = Trait::BuiltinUse,
    .run = rewriteSampleMask,
};

}  // namespace refract
