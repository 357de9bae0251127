#include "core/passes/common/finished_vertex.h"

#include "core/ast/edit.h"
#include "core/ast/rewriter.h"

namespace refract {

std::string_view unlessLastBeforeRasterizer(const ShaderInfo& info, Target, const TargetOptions&) {
  return info.feedsRasterizer() ? "" : "a later stage feeds the rasteriser";
}

const Program* runOnFinishedVertex(const Program* program, Builder& b, std::string_view emitter,
                                   ListRef<Stmt> statements, Stmt afterEmitting) {
  if (program->info->stage != Stage::Geometry) return runAtEnd(program, b, statements);
  const Function* helper = nullptr;
  return rewrite<BuiltinCall>(program, b, Trait::SideEffect, [&](const BuiltinCall& call) -> Expr {
    if (call.builtin() != Builtin::EmitVertex) return &call;
    if (!helper) {
      helper = b.function(emitter, kVoid, Precision::None, {});
      b.declareGlobal(b.define(helper, b.block({b.sequence(statements), b.statement(&call), afterEmitting})));
    }
    return b.call(helper, {});
  });
}

const Program* zeroDisabledPlanes(const Program* program, Builder& b, const Variable& distances) {
  std::vector<Stmt> resets;
  for (std::uint32_t plane = 0; plane < distances.type->length; ++plane) {
    const Expr bit = b.binary(BinaryOp::BitAnd, b.driverUniform(Driver::ClipDistanceMask), b.literal(1U << plane));
    const Expr distance = b.index(b.ref(&distances), b.literal(static_cast<std::int32_t>(plane)));
    resets.push_back(b.ifElse(b.binary(BinaryOp::Equal, bit, b.literal(0U)), b.store(distance, b.literal(0.0F))));
  }
  return runOnFinishedVertex(program, b, "emitClippedVertex", resets);
}

}  // namespace refract
