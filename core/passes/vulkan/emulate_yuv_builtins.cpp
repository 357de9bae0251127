// Supplies the colour conversions of EXT_YUV_target.
//   rgb_2_yuv(c, standard)  ->  rgbToYuv(c, standard), which multiplies vec4(c, 1.0) by that standard's matrix

#include "core/ast/rewriter.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

struct Standard {
  double red;  // its share of luma
  double blue;
  bool narrow;  // luma runs from 16 to 235, and chroma from 16 to 240
};

// In the order of their values: itu_601, itu_601_full_range, itu_709.
constexpr std::array<Standard, 3> kStandards{{{0.299, 0.114, true}, {0.299, 0.114, false}, {0.2126, 0.0722, true}}};

using Color = std::array<double, 3>;

Color convert(Color from, const Standard& standard, bool toYuv) {
  const double black = standard.narrow ? 16.0 / 255 : 0;
  const double grey = 128.0 / 255;
  const double lumaRange = standard.narrow ? 219.0 / 255 : 1;
  const double chromaRange = standard.narrow ? 224.0 / 255 : 1;
  const double green = 1 - standard.red - standard.blue;
  const double uScale = chromaRange / (2 * (1 - standard.blue));
  const double vScale = chromaRange / (2 * (1 - standard.red));
  if (toYuv) {
    const double luma = standard.red * from[0] + green * from[1] + standard.blue * from[2];
    return {black + luma * lumaRange, grey + (from[2] - luma) * uScale, grey + (from[0] - luma) * vScale};
  }
  const double luma = (from[0] - black) / lumaRange;
  const double blue = luma + (from[1] - grey) / uScale;
  const double red = luma + (from[2] - grey) / vScale;
  return {red, (luma - standard.red * red - standard.blue * blue) / green, blue};
}

// The conversion is affine: the last column is what it makes of zero, the others what each channel adds.
Expr matrixOf(Builder& b, const Standard& standard, bool toYuv) {
  const Color origin = convert({}, standard, toYuv);
  const auto values = b.arena().makeArray<Value>(12);
  for (std::size_t column = 0; column < 3; ++column) {
    Color unit{};
    unit[column] = 1;
    const Color converted = convert(unit, standard, toYuv);
    for (std::size_t row = 0; row < 3; ++row)
      values[column * 3 + row] = Value::of(static_cast<float>(converted[row] - origin[row]));
    values[9 + column] = Value::of(static_cast<float>(origin[column]));
  }
  return b.literal(matrixType(4, 3), values.data());
}

const Function* declareConversion(Builder& b, bool toYuv) {
  const Variable* color = b.variable("color", kVec3, Precision::High, Storage::InParameter);
  const Variable* standard = b.variable("standard", kYuvStandard, Precision::None, Storage::InParameter);
  Expr matrix = matrixOf(b, kStandards[0], toYuv);
  for (std::uint32_t i = 1; i < kStandards.size(); ++i) {
    const Expr chosen = b.binary(BinaryOp::Equal, b.ref(standard), b.literal(kYuvStandard, Value::of(i)));
    matrix = b.select(chosen, matrixOf(b, kStandards[i], toYuv), matrix);
  }
  const Function* helper = b.function(toYuv ? "rgbToYuv" : "yuvToRgb", kVec3, Precision::High, {color, standard});
  b.declareGlobal(b.define(helper, b.returnValue(b.mul(matrix, b.construct(kVec4, {b.ref(color), b.literal(1.0F)})))));
  return helper;
}

const Program* emulateYuvBuiltins(const Program* program, PassContext& context) {
  Builder& b = context.b;
  std::array<const Function*, 2> helpers{};
  return rewrite<BuiltinCall>(program, b, [&](const BuiltinCall& call) -> Expr {
    const bool toYuv = call.builtin() == Builtin::RgbToYuv;
    if (!toYuv && call.builtin() != Builtin::YuvToRgb) return &call;
    const Function*& helper = helpers[toYuv];
    if (!helper) helper = declareConversion(b, toYuv);
    return b.call(helper, call.arguments().toVector());
  });
}

std::string_view unlessYuvTarget(const ShaderInfo& info, Target, const TargetOptions&) {
  const bool used = info.enabled(Extension::ExtYuvTarget) || info.extensions.mentioned.has(Extension::ExtYuvTarget);
  return used ? "" : "the shader does not use EXT_YUV_target";
}

}  // namespace

const Pass kEmulateYuvBuiltins{
    .name = "emulate-yuv-builtins",
    .summary = "Supplies rgb_2_yuv and yuv_2_rgb.",
    .skipReason = unlessYuvTarget,
    .needs = Fact::ConstantGlobals,
    .run = emulateYuvBuiltins,
};

}  // namespace refract
