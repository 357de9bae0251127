#include "core/emit/hlsl/lookups.h"

#include "core/emit/hlsl/expressions.h"
#include "core/emit/hlsl/textures.h"

namespace refract::hlsl {
namespace {

std::vector<std::string> offsetsOf(Expr offset) {
  if (!offset) return {};
  if (!offset->constant) return {"offset"};
  std::vector<std::string> offsets;
  const Type* type = offset->type->innermost();
  for (std::uint32_t first = 0; first < offset->type->components; first += type->rows) {
    std::string text = fmt::format("{}(", basicName(type));
    for (std::uint32_t i = 0; i < type->rows; ++i)
      text += fmt::format("{}{}", i > 0 ? ", " : "", offset->constant[first + i].asInt());
    offsets.push_back(text + ')');
  }
  return offsets;
}

Lookup lookupOf(const Context& c, const BuiltinCall& call) {
  Lookup lookup{textureArgumentsOf(call), false, false, {}};
  lookup.gathers = call.builtin() >= Builtin::TextureGather;
  lookup.implicitLod = c.stage == Stage::Fragment && hasImplicitLod(call.builtin());
  lookup.offsets = offsetsOf(lookup.offset);
  return lookup;
}

struct Parameter {
  std::string_view name;
  Expr value;
};

// Those after the position, in the order in which HLSL's methods take them. A comparison has no choice of level.
std::vector<Parameter> parametersOf(const Lookup& lookup) {
  std::vector<Parameter> parameters{{"reference", lookup.reference}};
  if (!lookup.type()->shadow) {
    parameters = {
        {"bias", lookup.bias}, {"lod", lookup.lod}, {"gradientX", lookup.gradientX}, {"gradientY", lookup.gradientY}};
  }
  std::erase_if(parameters, [](const Parameter& parameter) { return !parameter.value; });
  return parameters;
}

// Outside fragment shaders a plain lookup reads level 0, which HLSL has to be told.
bool needsLevelZero(const Lookup& lookup) {
  return !lookup.gathers && !lookup.implicitLod && !lookup.lod && !lookup.gradientX && !lookup.type()->shadow;
}

std::string_view methodOf(Context& c, const Lookup& lookup) {
  if (lookup.gathers) {
    constexpr std::array kChannels{"GatherRed", "GatherGreen", "GatherBlue", "GatherAlpha"};
    if (!lookup.type()->shadow && !lookup.offset && lookup.channel() == 0) return "Gather";
    c.needsModel5 = true;
    return lookup.type()->shadow ? "GatherCmp" : kChannels[lookup.channel()];
  }
  if (lookup.type()->shadow) return lookup.implicitLod ? "SampleCmp" : "SampleCmpLevelZero";
  if (lookup.gradientX) return "SampleGrad";
  if (!lookup.implicitLod) return "SampleLevel";
  return lookup.bias ? "SampleBias" : "Sample";
}

unsigned positionSizeOf(const Type* sampler) { return dimensionsOf(sampler->shape) + isLayered(sampler->shape); }

std::string sampledBody(Context& c, const Lookup& lookup) {
  const unsigned size = positionSizeOf(lookup.type());
  std::string arguments = "state, position";
  if (size < lookup.coordinate->type->rows) arguments += firstComponents(size);
  if (lookup.type()->shape == TextureShape::Rectangle)
    arguments += fmt::format(" / float2({}(source, 0))", sizeHelper(c, lookup.type()));
  if (lookup.type()->shadow && !lookup.reference) arguments += fmt::format(", position.{}", "xyzw"[size]);
  for (const Parameter& parameter : parametersOf(lookup)) arguments += fmt::format(", {}", parameter.name);
  if (needsLevelZero(lookup)) arguments += ", 0.0";

  const std::string call = fmt::format("source.{}({}", methodOf(c, lookup), arguments);
  const auto& offsets = lookup.offsets;
  if (offsets.empty()) return fmt::format("  return {});\n", call);
  if (offsets.size() == 1) return fmt::format("  return {}, {});\n", call, offsets[0]);
  // The texel at the offset itself is the last of its four.
  return fmt::format("  return float4({0}, {1}).w,\n{5}{0}, {2}).w,\n{5}{0}, {3}).w,\n{5}{0}, {4}).w);\n", call,
                     offsets[0], offsets[1], offsets[2], offsets[3], "                ");
}

// Shader model 3 wants a bias or a level as the fourth component of the position.
std::string model3Body(const Lookup& lookup) {
  const unsigned size = positionSizeOf(lookup.type());
  const std::string position = fmt::format("position{}", firstComponents(size));
  const std::string_view suffix = model3Suffix(lookup.type());
  if (lookup.gradientX) return fmt::format("  return tex{}grad(source, {}, gradientX, gradientY);\n", suffix, position);
  if (lookup.implicitLod && !lookup.bias) return fmt::format("  return tex{}(source, {});\n", suffix, position);
  const std::string_view level = lookup.lod ? "lod" : "0.0";
  return fmt::format("  return tex{}{}(source, float4({}, {}{}));\n", suffix, lookup.bias ? "bias" : "lod", position,
                     size == 2 ? "0.0, " : "", lookup.bias ? "bias" : level);
}

void writeHelperCall(Context& c, const BuiltinCall& call, const Lookup& lookup) {
  std::vector<Parameter> parameters = parametersOf(lookup);
  parameters.insert(parameters.begin(), {"position", lookup.coordinate});
  if (lookup.offset && !lookup.offset->constant) parameters.push_back({"offset", lookup.offset});

  std::string text = '(' + samplerParameters(c, lookup.type(), "source", "state");
  for (const auto& [name, value] : parameters) text += fmt::format(", {} {}", basicName(value->type), name);
  text += ") {\n";
  if (lookup.projective) text += fmt::format("  position /= position.{};\n", "xyzw"[lookup.coordinate->type->rows - 1]);
  if (c.isModel3) {
    text += model3Body(lookup);
  } else {
    text += lookup.type()->scalar == Scalar::Float ? sampledBody(c, lookup) : integerLookupBody(c, lookup);
  }
  const std::string wish = "gl" + capitalized(call.overload->name);
  c.out << c.distinctHelper(
      wish, text, [&](std::string_view name) { return fmt::format("{} {}{}}}", basicName(call.type), name, text); });

  c.out << '(';
  writeSamplerArguments(c, lookup.sampler);
  for (const Parameter& parameter : parameters) {
    c.out << ", ";
    writeExpression(c, parameter.value);
  }
  c.out << ')';
}

}  // namespace

void writeLookup(Context& c, const BuiltinCall& call) {
  const Lookup lookup = lookupOf(c, call);
  const Type* type = lookup.type();
  const bool isPlain = type->scalar == Scalar::Float && !type->shadow && type->shape != TextureShape::Rectangle &&
                       !lookup.projective && lookup.offsets.size() <= 1;
  if (!isPlain || (c.isModel3 && (!lookup.implicitLod || lookup.bias))) return writeHelperCall(c, call, lookup);
  if (c.isModel3) return writeCall(c, fmt::format("tex{}", model3Suffix(type)), call.arguments());

  writeExpression(c, lookup.sampler);
  c.out << '.' << methodOf(c, lookup) << '(';
  writeSamplerState(c, lookup.sampler);
  for (const Expr argument : {lookup.coordinate, lookup.bias, lookup.lod, lookup.gradientX, lookup.gradientY}) {
    if (!argument) continue;
    c.out << ", ";
    writeExpression(c, argument);
  }
  if (needsLevelZero(lookup)) c.out << ", 0.0";
  if (lookup.offset) {
    c.out << ", ";
    writeExpression(c, lookup.offset);
  }
  c.out << ')';
}

std::string_view model3Suffix(const Type* sampler) {
  if (sampler->shape == TextureShape::Cube) return "CUBE";
  return sampler->shape == TextureShape::Volume ? "3D" : "2D";
}

}  // namespace refract::hlsl
