// Keeps every index within bounds. It clamps floats: ESSL 1.00 has no integer clamp, and some drivers get it wrong.
//   a[i]  ->  a[int(clamp(float(i), 0.0, 3.0))]

#include "core/ast/resources.h"
#include "core/ast/rewriter.h"
#include "core/passes/common/common_passes.h"
#include "core/passes/idioms.h"

namespace refract {
namespace {

// The least at which a float holds every index up to `last` exactly.
Precision precisionFor(std::uint32_t last) {
  if (last <= 1) return Precision::Low;
  return last <= 1024 ? Precision::Medium : Precision::High;
}

// The language demands gl_InvocationID itself there.
bool selectsOwnVertex(const Index& element) {
  const auto* index = element.index()->as<VariableRef>();
  const auto* array = element.base()->as<VariableRef>();
  return index && array && index->variable->builtin == BuiltinVariable::InvocationId &&
         array->variable->storage == Storage::Output && isPerVertex(*array->variable, Stage::TessControl);
}

const Program* clampIndirectIndices(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return rewrite<Index>(program, b, Trait::DynamicIndex, [&](const Index& element) -> Expr {
    if (element.index()->constant || element.base()->type->isUnsizedArray() || selectsOwnVertex(element))
      return &element;
    const std::uint32_t last = indexCount(element.base()->type) - 1;
    const Expr position = b.construct(kFloat, {atPrecision(b, element.index(), precisionFor(last))});
    // Beyond 2^24 the nearest float may be past the end, so the low bits go.
    const std::uint32_t lost = std::max<std::uint32_t>(std::bit_width(last), 24) - 24;
    const Expr bound = b.literal(static_cast<float>(last >> lost << lost));
    return b.index(element.base(), b.construct(kInt, {b.call(Builtin::Clamp, {position, b.literal(0.0F), bound})}));
  });
}

}  // namespace

const Pass kClampIndirectIndices{
    .name = "clamp-indirect-indices",
    .summary = "Clamps every index that is not constant to the bounds of its array, vector or matrix.",
    .role = PassRole::Safety,
    .triggers = Trait::DynamicIndex,
    .needs = Fact::ConstantGlobals,
    .keepsPicture = false,
    .run = clampIndirectIndices,
};

}  // namespace refract
