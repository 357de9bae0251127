// Qualcomm's drivers clip against planes that the host has not enabled.
//   ...  ->  ... if ((refract_clipDistanceMask & 1u) == 0u) gl_ClipDistance[0] = 0.0; and so on

#include "core/passes/common/finished_vertex.h"
#include "core/passes/essl/essl_passes.h"

namespace refract {
namespace {

std::string_view skipReason(const ShaderInfo& info, Target target, const TargetOptions& options) {
  if (!info.mentionedBuiltins.has(BuiltinVariable::ClipDistance)) return "the shader does not use gl_ClipDistance";
  if (info.version == 100) return "ESSL 1.00 cannot test bits";
  return unlessLastBeforeRasterizer(info, target, options);
}

const Program* zeroDisabledClipDistances(const Program* program, PassContext& context) {
  return zeroDisabledPlanes(program, context.b, *context.b.tree().builtinVariable(BuiltinVariable::ClipDistance));
}

}  // namespace

const Pass kZeroDisabledClipDistances{
    .name = "zero-disabled-clip-distances",
    .summary = "Sets the clip distances that the host has not enabled to zero.",
    .role = PassRole::Workaround,
    .stages = kVertexStages,
    .skipReason = skipReason,
    .run = zeroDisabledClipDistances,
};

}  // namespace refract
