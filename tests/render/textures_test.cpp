// Every family of texture built-ins on every kind of sampler, against the native driver. One shader for each kind shows
// each call in a tile of its own.

#include <gtest/gtest.h>

#include "drawing.h"

namespace refract::test {
namespace {

constexpr int kTile = 16;

std::string vectorOf(std::string_view prefix, unsigned size, std::string_view from) {
  return size == 1 ? fmt::format("{}.x", from) : fmt::format("{}vec{}({})", prefix, size, from);
}

// The calls that ESSL 3.20 has for a kind. `p` is a place, `texel` an integer one, and `ref` a depth.
std::vector<std::string> callsFor(const Type* type) {
  using enum TextureShape;
  const TextureShape shape = type->shape;
  const unsigned axes = dimensionsOf(shape);
  const bool shadow = type->shadow;
  const bool cube = isCube(shape);
  const std::string place = (cube ? "direction" : vectorOf("", axes, "p")) + (isLayered(shape) ? ", layer" : "");
  const unsigned size = axes + isLayered(shape);
  const std::string plain = fmt::format("vec{}({})", size, place);
  const std::string at = !shadow ? plain : size == 4 ? plain + ", ref" : fmt::format("vec{}({}, ref)", size + 1, place);
  const std::string texel = vectorOf("i", size, "texel");
  const std::string offset = vectorOf("i", axes, "ivec3(7, -5, 1)");
  const std::string slopes = fmt::format("{}, {}", vectorOf("", axes, "vec3(0.031, 0.004, 0.0)"),
                                         vectorOf("", axes, "vec3(0.002, 0.043, 0.0)"));
  const auto sized = [&](std::string_view level) {
    const unsigned count = (cube ? 2 : axes) + isLayered(shape);
    return fmt::format("sized(ivec4(textureSize(s{}), ivec3(0){}))", level, std::array{"", ".xy", ".x"}[count - 1]);
  };

  std::vector<std::string> calls;
  const auto add = [&](std::string_view function, std::initializer_list<std::string_view> arguments) {
    std::string call = fmt::format("shown({}(s", function);
    for (const std::string_view argument : arguments) call += fmt::format(", {}", argument);
    calls.push_back(call + "))");
  };
  if (shape == Buffer || isMultisample(shape)) {
    calls.push_back(sized(""));
    shape == Buffer ? add("texelFetch", {"texel.x + 16 * texel.y"}) : add("texelFetch", {texel, "2"});
    return calls;
  }
  calls.push_back(sized(", 1"));
  const bool biased = !(shadow && isLayered(shape));
  const bool leveled = !shadow || shape == Flat;
  add("texture", {at});
  if (biased) add("texture", {at, "2.0"});
  if (leveled) add("textureLod", {at, "2.25"});
  if (!(shadow && shape == CubeArray)) add("textureGrad", {at, slopes});
  if (!cube) {
    if (biased) add("textureOffset", {at, offset});
    if (biased) add("textureOffset", {at, offset, "2.0"});
    if (leveled) add("textureLodOffset", {at, "2.25", offset});
    add("textureGradOffset", {at, slopes, offset});
  }
  if (!cube && !shadow) {
    add("texelFetch", {texel, "1"});
    add("texelFetchOffset", {texel, "0", vectorOf("i", axes, "ivec3(7, 5, 1)")});
  }
  if (shape == Flat || shape == Volume) {
    std::vector<std::string> projected{fmt::format("vec4(p.xy, {}, 1.0) * 3.0", shadow ? "ref" : "p.z")};
    if (shape == Flat && !shadow) projected.emplace_back("vec3(p.xy, 1.0) * 3.0");
    for (const std::string& scaled : projected) {
      add("textureProj", {scaled});
      add("textureProj", {scaled, "2.0"});
      add("textureProjOffset", {scaled, offset});
      add("textureProjOffset", {scaled, offset, "2.0"});
      add("textureProjLod", {scaled, "2.25"});
      add("textureProjLodOffset", {scaled, "2.25", offset});
      add("textureProjGrad", {scaled, slopes});
      add("textureProjGradOffset", {scaled, slopes, offset});
    }
  }
  if (shape == Volume) return calls;
  const std::string gathered = shadow ? plain + ", ref" : plain;
  const std::string_view offsets = "ivec2[4](ivec2(7, 0), ivec2(-8, 3), ivec2(0, 7), ivec2(2, -6))";
  add("textureGather", {gathered});
  if (!shadow) add("textureGather", {gathered, "1"});
  if (!cube) {
    add("textureGatherOffset", {gathered, offset});
    add("textureGatherOffset", {gathered, "texel.xy / 4"});
    add("textureGatherOffsets", {gathered, offsets});
    if (!shadow) add("textureGatherOffset", {gathered, offset, "1"});
    if (!shadow) add("textureGatherOffsets", {gathered, offsets, "1"});
  }
  return calls;
}

// All calls come before any branch, so that their derivatives are defined.
std::string shaderFor(const Type* type, const std::vector<std::string>& calls) {
  std::string text = fmt::format(R"(#version 320 es
precision highp float;
precision highp int;
uniform highp {} s;
out vec4 color;
vec4 shown(float v) {{ return vec4(v, v, v, 1); }}
vec4 shown(vec4 v) {{ return v; }}
vec4 shown(ivec4 v) {{ return vec4(v + 128) / 255.0; }}
vec4 shown(uvec4 v) {{ return vec4(v) / 255.0; }}
vec4 sized(ivec4 v) {{ return vec4(v * 37 % 256) / 255.0; }}
void main() {{
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  ivec3 texel = ivec3(pixel % 16, pixel.y % 2);
  vec2 uv = vec2(texel.xy) / 16.0;
  vec3 p = vec3(uv * vec2(0.57, 0.43) + vec2(0.613, 0.271), 0.3 + uv.x * 0.37);
  float layer = float(pixel.y / 4 % 2) + 0.2, ref = 0.62;
  float side = pixel.y < 8 ? 1.0 : -1.0;
  vec3 direction = vec3(uv * 0.91 - 0.43, side);
  direction = pixel.y % 8 < 4 ? direction : direction.zxy;
)",
                                 type->name);
  for (std::size_t i = 0; i < calls.size(); ++i) text += fmt::format("  vec4 tile{} = {};\n", i, calls[i]);
  text += "  color = tile0;\n";
  for (std::size_t i = 1; i < calls.size(); ++i)
    text += fmt::format("  if (pixel.x / 16 == {0}) color = tile{0};\n", i);
  return text + "}\n";
}

bool choosesLevel(std::string_view call) {
  return call.find("Lod") != std::string_view::npos || call.find("Grad") != std::string_view::npos ||
         call.ends_with(", 2.0))");
}

Picture tileOf(const Picture& picture, std::size_t index) {
  return painted({kTile, kTile},
                 [&](int x, int y) { return picture.at(static_cast<int>(index) * kTile + x, kTile - 1 - y); });
}

std::vector<std::string> samplerKinds() {
  std::vector<std::string> names;
  for (const Type& type : allTextureTypes())
    if (type.isSampler() && type.shape < TextureShape::Rectangle) names.emplace_back(type.name);
  return names;
}

class TextureBuiltins : public testing::TestWithParam<std::string> {};

TEST_P(TextureBuiltins, MatchTheNativeDriver) {
  const Type* type = &*std::ranges::find(allTextureTypes(), GetParam(), &Type::name);
  const std::vector<std::string> calls = callsFor(type);
  const Translated translation = translated({fragment(shaderFor(type, calls))});
  const Scene scene = sceneOfSize(kTile * static_cast<int>(calls.size()), kTile);
  const Picture native = drawn(translation, scene, Route::Native).upright;
  for (std::size_t i = 1; i < calls.size(); ++i) EXPECT_GT(countColors(tileOf(native, i)), 1) << calls[i];

  for (const Route route : {Route::Vulkan, Route::Essl, Route::Hlsl}) {
    const Picture picture = drawn(translation, scene, route).upright;
    for (std::size_t i = 0; i < calls.size(); ++i) {
      // HLSL has no such lookup, and the translation warns of it: see docs/hlsl.md.
      if (route == Route::Hlsl && type->shadow && choosesLevel(calls[i])) continue;
      EXPECT_EQ(
          mismatch(tileOf(picture, i), tileOf(native, i), {}, fmt::format("{}-{}-{}", type->name, nameOf(route), i)),
          "")
          << nameOf(route) << ": " << calls[i];
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Samplers, TextureBuiltins, testing::ValuesIn(samplerKinds()),
                         [](const auto& kind) { return kind.param; });

}  // namespace
}  // namespace refract::test
