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
  Builder& b = context.b;
  const Expr distances = b.builtin(BuiltinVariable::ClipDistance);
  std::vector<Stmt> statements;
  for (std::uint32_t i = 0; i < distances->type->length; ++i) {
    const Expr bit = b.binary(BinaryOp::BitAnd, b.driverUniform(Driver::ClipDistanceMask), b.literal(1U << i));
    statements.push_back(
        b.ifElse(b.binary(BinaryOp::Equal, bit, b.literal(0U)),
                 b.store(b.index(distances, b.literal(static_cast<std::int32_t>(i))), b.literal(0.0F))));
  }
  return runOnFinishedVertex(program, b, "emitClippedVertex", statements);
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
