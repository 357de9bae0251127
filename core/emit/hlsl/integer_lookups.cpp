// Direct3D cannot sample an integer texture, so the shader chooses the level and the nearest texel, and loads that.

#include "core/emit/hlsl/lookups.h"
#include "core/emit/hlsl/textures.h"

namespace refract::hlsl {
namespace {

std::string_view wrapHelper(Context& c, unsigned size) {
  const std::string_view type = basicName(vectorType(Scalar::Float, size));
  return c.helper("wrapped", type, [&](std::string_view name) {
    return fmt::format(
        "int{2} {1}({0} texel, {0} size, uint{2} mode) {{\n"
        "  {0} repeated = texel - size * floor((texel + 0.5) / size);\n"
        "  {0} doubled = texel - 2.0 * size * floor((texel + 0.5) / (2.0 * size));\n"
        "  {0} mirrored = min(doubled, 2.0 * size - 1.0 - doubled);\n"
        "  return int{2}(mode == 0u ? repeated : (mode == 1u ? clamp(texel, 0.0, size - 1.0) : mirrored));\n}}",
        type, name, size);
  });
}

// From a direction to the place on its face, and the face's number.
std::string_view faceHelper(Context& c) {
  return c.helper("onFace", {}, [](std::string_view name) {
    return fmt::format(
        "float3 {}(float3 d) {{\n"
        "  float3 a = abs(d);\n"
        "  float4 hit = d.z > 0.0 ? float4(d.x, -d.y, a.z, 4.0) : float4(-d.x, -d.y, a.z, 5.0);\n"
        "  if (a.y > a.z) hit = d.y > 0.0 ? float4(d.x, d.z, a.y, 2.0) : float4(d.x, -d.z, a.y, 3.0);\n"
        "  if (a.x > hit.z) hit = d.x > 0.0 ? float4(-d.z, -d.y, a.x, 0.0) : float4(d.z, -d.y, a.x, 1.0);\n"
        "  return float3(0.5 * hit.xy / hit.z + 0.5, hit.w);\n}}",
        name);
  });
}

// How far the place on a face moves when the direction d does.
std::string_view faceGradientHelper(Context& c) {
  return c.helper("alongFace", {}, [](std::string_view name) {
    return fmt::format(
        "float3 {}(float3 d, float3 gradient) {{\n"
        "  float3 a = abs(d);\n"
        "  float2 major = a.y > a.z ? float2(d.y, gradient.y) : float2(d.z, gradient.z);\n"
        "  if (a.x > abs(major.x)) major = float2(d.x, gradient.x);\n"
        "  return 0.5 * (gradient - d * major.y / major.x) / major.x;\n}}",
        name);
  });
}

// Declares `level`.
std::string levelChoice(Context& c, const Lookup& lookup) {
  if (!lookup.lod && !lookup.gradientX && !lookup.implicitLod) return "  int level = 0;\n";
  const TextureShape shape = lookup.type()->shape;
  const std::string_view axes = firstComponents(dimensionsOf(shape));
  std::string text =
      fmt::format("  uint width, height, {0}levels;\n  source.GetDimensions(0u, width, height, {0}levels);\n",
                  shape == TextureShape::Flat ? "" : "depth, ");
  if (!lookup.lod) {
    const auto inTexels = [&](std::string_view derivative, std::string_view given) {
      const std::string gradient =
          lookup.gradientX ? std::string(given) : fmt::format("{}(position{})", derivative, axes);
      if (isCube(shape)) return fmt::format("{}(position.xyz, {}) * float(width)", faceGradientHelper(c), gradient);
      return gradient +
             (shape == TextureShape::Volume ? " * float3(width, height, depth)" : " * float2(width, height)");
    };
    const std::string alongX = inTexels("ddx", "gradientX");
    text += fmt::format("  float lod = log2(max(length({}), length({}))){};\n", alongX, inTexels("ddy", "gradientY"),
                        lookup.bias ? " + bias" : "");
  }
  return text + "  int level = state.w == 0u ? int(clamp(ceil(lod - 0.5), 0.0, float(levels - 1u))) : 0;\n";
}

}  // namespace

std::string integerLookupBody(Context& c, const Lookup& lookup) {
  const TextureShape shape = lookup.type()->shape;
  const unsigned size = shape == TextureShape::Volume ? 3 : 2;
  const std::string_view axes = firstComponents(size);
  std::string text = levelChoice(c, lookup);
  text += fmt::format("  float{0} size = float{0}({1}(source, level));\n", size + isLayered(shape),
                      sizeHelper(c, lookup.type()));

  std::string layer;
  if (isLayered(shape))
    layer = fmt::format("clamp(floor(position.{} + 0.5), 0.0, size.z - 1.0)", isCube(shape) ? 'w' : 'z');
  if (isCube(shape)) {
    text += fmt::format("  float3 face = {}(position.xyz);\n", faceHelper(c));
    layer = layer.empty() ? "face.z" : "face.z + 6.0 * " + layer;
  }
  if (!layer.empty()) text += fmt::format("  int layer = int({});\n", layer);
  text += fmt::format("  float{} texel = floor({}{} * size{}{});\n", size, isCube(shape) ? "face" : "position", axes,
                      axes, lookup.gathers ? " - 0.5" : "");

  const std::string modes = isCube(shape) ? "uint2(1u, 1u)" : fmt::format("state{}", axes);
  const auto load = [&](const std::string& offset) {
    return fmt::format("source.Load(int{}({}(texel{}, size{}, {}), {}level))", size + 1 + !layer.empty(),
                       wrapHelper(c, size), offset, axes, modes, layer.empty() ? "" : "layer, ");
  };
  const auto offsetAt = [&](std::size_t index) {
    return lookup.offsets.empty() ? std::string() : fmt::format(" + float{}({})", size, lookup.offsets[index]);
  };
  if (!lookup.gathers) return text + fmt::format("  return {};\n", load(offsetAt(0)));

  constexpr std::array kCorners{" + float2(0.0, 1.0)", " + float2(1.0, 1.0)", " + float2(1.0, 0.0)", ""};
  text += fmt::format("  return {}(", basicName(vectorType(lookup.type()->scalar, 4)));
  for (std::size_t i = 0; i < kCorners.size(); ++i) {
    const std::string offset = lookup.offsets.size() > 1 ? offsetAt(i) : offsetAt(0) + kCorners[i];
    text += fmt::format("{}\n      {}.{}", i > 0 ? "," : "", load(offset), "xyzw"[lookup.channel()]);
  }
  return text + ");\n";
}

}  // namespace refract::hlsl
