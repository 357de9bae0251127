#include "core/emit/hlsl/textures.h"

#include "core/emit/hlsl/expressions.h"
#include "core/emit/hlsl/lookups.h"

namespace refract::hlsl {
namespace {

// Direct3D cannot load from a cube, so those that are not sampled are arrays of faces.
bool isArrayOfFaces(const Type* type) {
  return isCube(type->shape) && (type->isImage() || type->scalar != Scalar::Float);
}

bool hasLevels(const Type* type) {
  return type->isSampler() && type->shape != TextureShape::Buffer && !isMultisample(type->shape);
}

std::string_view objectName(const Type* type) {
  if (isArrayOfFaces(type)) return "Texture2DArray";
  switch (type->shape) {
    case TextureShape::Volume: return "Texture3D";
    case TextureShape::Cube: return "TextureCube";
    case TextureShape::FlatArray: return "Texture2DArray";
    case TextureShape::CubeArray: return "TextureCubeArray";
    case TextureShape::Buffer: return "Buffer";
    case TextureShape::Multisample: return "Texture2DMS";
    case TextureShape::MultisampleArray: return "Texture2DMSArray";
    default: return "Texture2D";
  }
}

void writeSize(Context& c, const BuiltinCall& call) {
  writeCall(c, sizeHelper(c, call.arguments()[0]->type), call.arguments());
}

void writeFetch(Context& c, const TextureArguments& roles) {
  writeExpression(c, roles.sampler);
  c.out << ".Load(";
  if (roles.lod) {
    const std::array<const Node*, 2> parts{roles.coordinate, roles.lod};
    writeCall(c, basicName(vectorType(Scalar::Int, roles.coordinate->type->rows + 1)), NodeList<Expression>(parts));
  } else {
    writeExpression(c, roles.coordinate);
  }
  for (const Expr more : {roles.sample, roles.offset}) {
    if (!more) continue;
    c.out << ", ";
    writeExpression(c, more);
  }
  c.out << ')';
}

void writeLodQuery(Context& c, const BuiltinCall& call) {
  const Expr sampler = call.arguments()[0];
  const Expr position = call.arguments()[1];
  const std::string parameters = samplerParameters(c, sampler->type, "source", "state");
  c.out << c.distinctHelper("queryLod", parameters, [&](std::string_view name) {
    return fmt::format(
        "float2 {}({}, {} position) {{\n"
        "  return float2(source.CalculateLevelOfDetail(state, position),\n"
        "                source.CalculateLevelOfDetailUnclamped(state, position));\n}}",
        name, parameters, basicName(position->type));
  });
  c.out << '(';
  writeSamplerArguments(c, sampler);
  c.out << ", ";
  writeExpression(c, position);
  c.out << ')';
}

}  // namespace

std::string textureTypeName(const Type* type, ImageFormat format) {
  using enum ImageFormat;
  const bool oneChannel = type->shadow || hasOneChannel(format);
  std::string_view range;
  if (format == Rgba8 || format == Rgba8Snorm) range = format == Rgba8 ? "unorm " : "snorm ";
  return fmt::format("{}{}<{}{}>", type->isImage() ? "RW" : "", objectName(type), range,
                     basicName(vectorType(type->scalar, oneChannel ? 1 : 4)));
}

std::string_view stateTypeName(const Context& c, const Type* sampler) {
  if (c.isModel3 || !hasLevels(sampler)) return {};
  if (sampler->scalar != Scalar::Float) return "uint4";
  return sampler->shadow ? "SamplerComparisonState" : "SamplerState";
}

std::string_view stateName(Context& c, const Variable& sampler) {
  return c.ownName(std::string(c.names.nameOf(sampler)) + "State");
}

std::string samplerParameters(const Context& c, const Type* sampler, std::string_view texture, std::string_view state) {
  if (c.isModel3) return fmt::format("sampler{} {}", model3Suffix(sampler), texture);
  const std::string_view stateType = stateTypeName(c, sampler);
  const std::string text = fmt::format("{} {}", textureTypeName(sampler), texture);
  return stateType.empty() ? text : fmt::format("{}, {} {}", text, stateType, state);
}

void writeSamplerState(Context& c, Expr sampler) {
  c.out << stateName(c, *rootVariable(sampler));
  if (const auto* element = sampler->as<Index>()) c.out << '[' << element->index()->constant->asInt() << ']';
}

void writeSamplerArguments(Context& c, Expr sampler) {
  writeExpression(c, sampler);
  if (stateTypeName(c, sampler->type).empty()) return;
  c.out << ", ";
  writeSamplerState(c, sampler);
}

void writeTextureCall(Context& c, const BuiltinCall& call) {
  switch (call.builtin()) {
    case Builtin::TextureSize: return writeSize(c, call);
    case Builtin::TextureQueryLod: return writeLodQuery(c, call);
    case Builtin::TexelFetch:
    case Builtin::TexelFetchOffset: return writeFetch(c, textureArgumentsOf(call));
    default: return writeLookup(c, call);
  }
}

std::string_view sizeHelper(Context& c, const Type* type, ImageFormat format) {
  const std::string parameters =
      fmt::format("{} source{}", textureTypeName(type, format), hasLevels(type) ? ", int level" : "");
  return c.distinctHelper("sizeOf", parameters + std::string(type->name), [&](std::string_view name) {
    const bool deep = isLayered(type->shape) || type->shape == TextureShape::Volume;
    const unsigned size = type->shape == TextureShape::Buffer ? 1 : 2U + deep;
    std::string results = size == 1 ? "width" : "width, height";
    std::string outputs = results;
    if (deep || isArrayOfFaces(type)) outputs += ", depth";
    if (deep) results += isArrayOfFaces(type) ? ", depth / 6u" : ", depth";
    if (type->isSampler() && size > 1) outputs += hasLevels(type) ? ", levels" : ", samples";
    return fmt::format("{0} {1}({2}) {{\n  uint {3};\n  source.GetDimensions({4}{3});\n  return {0}({5});\n}}",
                       basicName(vectorType(Scalar::Int, size)), name, parameters, outputs,
                       hasLevels(type) ? "uint(level), " : "", results);
  });
}

}  // namespace refract::hlsl
