// Blends in the shader, by whichever of its declared equations the host has chosen.
//   layout(blend_support_multiply) out;
//   ->  void main() { ...; if (refract_blendEquation != 0u) color = blend(color, gl_LastFragColor); }

#include "core/ast/edit.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

// Builds the formulas of KHR_blend_equation_advanced. s is the source and d the destination, both divided by alpha.
class Blender {
public:
  explicit Blender(Builder& b) : b_(b) {}

  // The last definition is that of the function to call.
  std::vector<Stmt> define(EnumSet<BlendEquation, std::uint16_t> equations) {
    const Variable* source = parameter("source", kVec4);
    const Variable* destination = parameter("destination", kVec4);
    std::vector<Stmt> body;
    const Expr s = local(body, "s", withoutAlpha(b_.ref(source)));
    const Expr d = local(body, "d", withoutAlpha(b_.ref(destination)));
    const Expr mixed = local(body, "mixed", s);
    for (const BlendEquation equation : equations) {
      const Expr code = b_.literal(static_cast<std::uint32_t>(equation) + 1);
      body.push_back(b_.ifElse(b_.binary(BinaryOp::Equal, b_.driverUniform(Driver::BlendEquation), code),
                               b_.store(mixed, formula(equation, s, d))));
    }
    const Expr sourceAlpha = b_.swizzle(b_.ref(source), "w");
    const Expr destinationAlpha = b_.swizzle(b_.ref(destination), "w");
    const auto weighted = [&](Expr color, Expr first, Expr second) {
      return b_.mul(b_.construct(kVec4, {color, number(1)}), b_.mul(first, second));
    };
    body.push_back(b_.returnValue(b_.add(
        b_.add(weighted(mixed, sourceAlpha, destinationAlpha), weighted(s, sourceAlpha, inverse(destinationAlpha))),
        weighted(d, destinationAlpha, inverse(sourceAlpha)))));
    defineFunction("blend", kVec4, {source, destination}, body);
    return std::move(definitions_);
  }

private:
  using enum Builtin;

  Expr formula(BlendEquation equation, Expr s, Expr d) {
    switch (equation) {
      case BlendEquation::Multiply: return b_.mul(s, d);
      case BlendEquation::Screen: return b_.sub(b_.add(s, d), b_.mul(s, d));
      case BlendEquation::Overlay: return hardLight(d, s);
      case BlendEquation::Darken: return b_.call(Min, {s, d});
      case BlendEquation::Lighten: return b_.call(Max, {s, d});
      case BlendEquation::ColorDodge: return dodge(s, d);
      case BlendEquation::ColorBurn: return inverse(dodge(inverse(s), inverse(d)));
      case BlendEquation::HardLight: return hardLight(s, d);
      case BlendEquation::SoftLight: return softLight(s, d);
      case BlendEquation::Difference: return b_.call(Abs, {b_.sub(d, s)});
      case BlendEquation::Exclusion: return b_.sub(b_.add(s, d), twice(b_.mul(s, d)));
      case BlendEquation::HslHue: return withLuminosity(withSaturation(s, d), d);
      case BlendEquation::HslSaturation: return withLuminosity(withSaturation(d, s), d);
      case BlendEquation::HslColor: return withLuminosity(s, d);
      default: return withLuminosity(d, s);
    }
  }

  // Division need not give exactly 1 for x / x, and dodge and burn jump there.
  Expr withoutAlpha(Expr color) {
    const Expr rgb = b_.swizzle(color, "xyz");
    const Expr alpha = b_.swizzle(color, "www");
    const Expr divided = b_.call(MixSelect, {b_.div(rgb, alpha), gray(1), b_.call(Equal, {rgb, alpha})});
    return b_.call(MixSelect, {divided, gray(0), b_.call(Equal, {alpha, gray(0)})});
  }

  Expr hardLight(Expr s, Expr d) {
    return ifAtMost(s, 0.5F, twice(b_.mul(s, d)), inverse(twice(b_.mul(inverse(s), inverse(d)))));
  }

  Expr dodge(Expr s, Expr d) {
    const Expr ratio = b_.call(Min, {b_.div(d, inverse(s)), number(1)});
    return ifAtMost(d, 0, gray(0), ifAtMost(inverse(s), 0, gray(1), ratio));
  }

  Expr softLight(Expr s, Expr d) {
    const Expr cubic = b_.mul(d, b_.add(b_.mul(b_.sub(b_.mul(number(16), d), number(12)), d), number(3)));
    const Expr lighter = ifAtMost(d, 0.25F, cubic, b_.sub(b_.call(Sqrt, {d}), d));
    return b_.add(d, b_.mul(b_.sub(twice(s), number(1)), ifAtMost(s, 0.5F, b_.mul(d, inverse(d)), lighter)));
  }

  Expr withSaturation(Expr color, Expr model) {
    const auto saturation = [&](Expr of) { return b_.sub(extreme(Max, of), extreme(Min, of)); };
    const Expr scaled = b_.mul(b_.sub(color, extreme(Min, color)), b_.div(saturation(model), saturation(color)));
    return b_.select(b_.binary(BinaryOp::Greater, saturation(color), number(0)), scaled, gray(0));
  }

  Expr withLuminosity(Expr color, Expr model) {
    if (!withLuminosity_) withLuminosity_ = defineWithLuminosity();
    return b_.call(withLuminosity_, {color, model});
  }

  const Function* defineWithLuminosity() {
    const Variable* base = parameter("base", kVec3);
    const Variable* model = parameter("model", kVec3);
    const Expr weights = b_.construct(kVec3, {number(0.30F), number(0.59F), number(0.11F)});
    std::vector<Stmt> body;
    const Expr luminosity = local(body, "luminosity", b_.call(Dot, {b_.ref(model), weights}));
    const Expr chroma = local(body, "chroma", b_.sub(b_.ref(base), b_.call(Dot, {b_.ref(base), weights})));
    // Where a channel would leave [0, 1], the chroma shrinks until it fits.
    const auto fit = [&](Expr reach, Expr room) {
      return b_.ifElse(b_.binary(BinaryOp::Greater, reach, b_.call(Max, {room, number(0)})),
                       b_.statement(b_.assign(chroma, b_.div(room, reach), BinaryOp::Multiply)));
    };
    body.push_back(fit(b_.unary(UnaryOp::Negate, extreme(Min, chroma)), luminosity));
    body.push_back(fit(extreme(Max, chroma), inverse(luminosity)));
    body.push_back(b_.returnValue(b_.add(luminosity, chroma)));
    return defineFunction("withLuminosity", kVec3, {base, model}, body);
  }

  Expr number(float value) { return b_.literal(value); }
  Expr gray(float value) { return b_.construct(kVec3, {number(value)}); }
  Expr inverse(Expr value) { return b_.sub(number(1), value); }
  Expr twice(Expr value) { return b_.mul(number(2), value); }
  Expr ifAtMost(Expr value, float limit, Expr then, Expr otherwise) {
    return b_.call(MixSelect, {otherwise, then, b_.call(LessThanEqual, {value, gray(limit)})});
  }
  Expr extreme(Builtin minOrMax, Expr color) {
    return b_.call(minOrMax,
                   {b_.call(minOrMax, {b_.swizzle(color, "x"), b_.swizzle(color, "y")}), b_.swizzle(color, "z")});
  }

  const Variable* parameter(std::string_view name, const Type* type) {
    return b_.variable(name, type, Precision::High, Storage::InParameter);
  }
  Expr local(std::vector<Stmt>& body, std::string_view name, Expr value) {
    const Variable* variable = b_.variable(name, value->type, Precision::High);
    body.push_back(b_.declare(variable, value));
    return b_.ref(variable);
  }
  const Function* defineFunction(std::string_view name, const Type* result, ListRef<const Variable*> parameters,
                                 ListRef<Stmt> body) {
    const Function* function = b_.function(name, result, Precision::High, parameters);
    definitions_.push_back(b_.define(function, b_.block(body)));
    return function;
  }

  Builder& b_;
  std::vector<Stmt> definitions_;
  const Function* withLuminosity_ = nullptr;
};

// The float output at location 0, which is the only one that may be blended so.
Expr findColor(const Program* program, Builder& b) {
  Expr color = nullptr;
  program->forEachGlobal([&](const Variable& global) {
    const bool isOutput = global.storage == Storage::Output || global.storage == Storage::Fetched;
    if (isOutput && global.slot.location == 0 && global.qualifiers.index != 1 && global.type->scalar == Scalar::Float)
      color = global.type->isArray() ? b.index(b.ref(&global), b.literal(0)) : b.ref(&global);
  });
  return color;
}

const Program* emulateAdvancedBlend(const Program* program, PassContext& context) {
  Builder& b = context.b;
  const Expr color = findColor(program, b);
  if (!color) return program;
  const std::vector<Stmt> definitions = Blender(b).define(program->info->layout.blendEquations);

  std::vector<Expr> channels{color};
  for (unsigned i = color->type->rows; i < 4; ++i) channels.push_back(b.literal(i == 3 ? 1.0F : 0.0F));
  Expr blended =
      b.call(definitions.back()->cast<FunctionDefinition>().function,
             {color->type == kVec4 ? color : b.construct(kVec4, channels), b.builtin(BuiltinVariable::LastFragColor)});
  if (color->type != kVec4) blended = b.construct(color->type, {blended});
  const Expr chosen = b.binary(BinaryOp::NotEqual, b.driverUniform(Driver::BlendEquation), b.literal(0U));
  return prependItems(runAtEnd(program, b, {b.ifElse(chosen, b.store(color, blended))}), b, definitions);
}

std::string_view unlessBlending(const ShaderInfo& info, Target, const TargetOptions&) {
  return info.layout.blendEquations.empty() ? "the shader declares no advanced blend equation" : "";
}

}  // namespace

const Pass kEmulateAdvancedBlend{
    .name = "emulate-advanced-blend",
    .summary = "Blends in the shader, by the advanced equation that the host chooses.",
    .role = PassRole::Corrective,
    .stages = Stage::Fragment,
    .skipReason = unlessBlending,
    .needs = Fact::NoFragColor,
    .run = emulateAdvancedBlend,
};

}  // namespace refract
