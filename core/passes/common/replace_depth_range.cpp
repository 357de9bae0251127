// Reads gl_DepthRange from the driver uniforms.
//   gl_DepthRange.far  ->  refract_depthRange.y
//   gl_DepthRange      ->  gl_DepthRangeParameters(refract_depthRange.x, refract_depthRange.y, refract_depthRange.z)

#include "core/ast/edit.h"
#include "core/ast/rewriter.h"
#include "core/passes/common/builtin_uses.h"
#include "core/passes/common/opaque_passes.h"

namespace refract {
namespace {

const Program* replaceDepthRange(const Program* program, PassContext& context) {
  if (!program->info->mentionedBuiltins.has(BuiltinVariable::DepthRange)) return program;
  Builder& b = context.b;
  const auto member = [&](std::uint32_t index) {
    return b.swizzle(b.driverUniform(Driver::DepthRange), {static_cast<std::uint8_t>(index)});
  };
  program = rewrite<FieldAccess>(program, b, Trait::BuiltinUse, [&](const FieldAccess& access) -> Expr {
    const auto* base = access.base()->as<VariableRef>();
    return base && base->variable->builtin == BuiltinVariable::DepthRange ? member(access.fieldIndex) : &access;
  });

  const Variable* whole = findBuiltin(program, BuiltinVariable::DepthRange);
  if (!whole) return program;
  program = replaceBuiltin(program, b, BuiltinVariable::DepthRange,
                           [&] { return b.construct(whole->type, {member(0), member(1), member(2)}); });
  return prependItems(program, b, {b.at({}).declare(whole->type->structure)});
}

}  // namespace

const Pass kReplaceDepthRange{
    .name = "replace-depth-range",
    .summary = "Reads gl_DepthRange from the driver uniforms.",
    .triggers = Trait::BuiltinUse,
    .run = replaceDepthRange,
};

}  // namespace refract
