// Dithers the colour of attachments with few bits, which Vulkan does not. The helper rounds to the attachment's levels
// itself, as some devices round up.
//   void main() { ... }  ->  void main() { ...; color.rgb = dither(color.rgb, (refract_dither >> 2 * location) & 3u); }

#include "core/ast/edit.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

constexpr std::int32_t kDitheredAttachments = 16;

Expr table(Builder& b, const Type* type, std::initializer_list<float> numbers) {
  const auto values = b.arena().makeArray<Value>(numbers.size());
  std::ranges::transform(numbers, values.begin(), [](float number) { return Value::of(number); });
  return b.literal(type, values.data(), Precision::High);
}

Stmt defineDither(Builder& b) {
  const Variable* color = b.variable("color", kVec3, Precision::High, Storage::InParameter);
  const Variable* format = b.variable("format", kUint, Precision::High, Storage::InParameter);
  const Variable* levels = b.variable("levels", kVec3, Precision::High);
  const Variable* cell = b.variable("cell", vectorType(Scalar::Int, 2), Precision::High);

  const Expr levelsByFormat = table(b, matrixType(3, 3), {15, 15, 15, 31, 31, 31, 31, 63, 31});
  const Expr pixel = b.construct(cell->type, {b.builtin(BuiltinVariable::FragCoord)});
  const Expr bayer = table(b, matrixType(2, 2), {0.125F, 0.875F, 0.625F, 0.375F});
  const Expr threshold = b.index(b.index(bayer, b.swizzle(b.ref(cell), "x")), b.swizzle(b.ref(cell), "y"));
  const Expr level = b.call(Builtin::Floor, {b.add(b.mul(b.ref(color), b.ref(levels)), threshold)});
  return b.define(
      b.function("dither", kVec3, Precision::High, {color, format}),
      b.block({b.ifElse(b.binary(BinaryOp::Equal, b.ref(format), b.literal(0U)), b.returnValue(b.ref(color))),
               b.declare(levels, b.index(levelsByFormat, b.sub(b.ref(format), b.literal(1U)))),
               b.declare(cell, b.binary(BinaryOp::BitAnd, pixel, b.literal(1))),
               b.returnValue(b.div(level, b.ref(levels)))}));
}

bool isColor(const Variable& variable) {
  const Type* element = variable.type->innermost();
  return (variable.storage == Storage::Output || variable.storage == Storage::Fetched) &&
         (element == kVec3 || element == kVec4) && variable.qualifiers.index != 1;
}

const Program* emulateDithering(const Program* program, PassContext& context) {
  Builder& b = context.b;
  const Stmt helper = defineDither(b);
  std::vector<Stmt> statements;
  program->forEachGlobal([&](const Variable& output) {
    if (!isColor(output)) return;
    const std::int32_t first = output.slot.location;
    const std::int32_t end =
        std::min(first + static_cast<std::int32_t>(output.type->flatLength()), kDitheredAttachments);
    for (std::int32_t location = first; location < end; ++location) {
      const Expr element =
          output.type->isArray() ? b.index(b.ref(&output), b.literal(location - first)) : b.ref(&output);
      const Expr rgb = b.swizzle(element, {0, 1, 2}, 'r');
      const Expr shifted = b.binary(BinaryOp::ShiftRight, b.driverUniform(Driver::Dither), b.literal(2 * location));
      const Expr format = b.binary(BinaryOp::BitAnd, shifted, b.literal(3U));
      statements.push_back(b.store(rgb, b.call(helper->cast<FunctionDefinition>().function, {rgb, format})));
    }
  });
  return statements.empty() ? program : prependItems(runAtEnd(program, b, statements), b, {helper});
}

}  // namespace

const Pass kEmulateDithering{
    .name = "emulate-dithering",
    .summary = "Dithers the colour of the attachments that the host says have 16 bits a pixel.",
    .role = PassRole::Workaround,
    .stages = Stage::Fragment,
    .needs = Fact::NoFragColor,
    .run = emulateDithering,
};

}  // namespace refract
