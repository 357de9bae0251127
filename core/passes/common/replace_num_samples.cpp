// Reads gl_NumSamples from the driver uniforms.
//   gl_NumSamples  ->  refract_sampleCount

#include "core/passes/common/builtin_uses.h"
#include "core/passes/common/opaque_passes.h"

namespace refract {
namespace {

const Program* replaceNumSamples(const Program* program, PassContext& context) {
  if (!program->info->mentionedBuiltins.has(BuiltinVariable::NumSamples)) return program;
  Builder& b = context.b;
  return replaceBuiltin(program, b, BuiltinVariable::NumSamples, [&] { return b.driverUniform(Driver::SampleCount); });
}

}  // namespace

const Pass kReplaceNumSamples{
    .name = "replace-num-samples",
    .summary = "Reads gl_NumSamples from the driver uniforms.",
    .triggers = Trait::BuiltinUse,
    .run = replaceNumSamples,
};

}  // namespace refract
