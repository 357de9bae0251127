#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/translate/hlsl3_registers.h"
#include "hlsl_check.h"

namespace refract::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

ShaderSource fragmentShader(std::string_view text, std::string_view extension = {}) {
  const std::string directive = extension.empty() ? "" : fmt::format("#extension {} : require\n", extension);
  return {"test.frag", fmt::format("#version 320 es\n{}precision highp float;\n{}", directive, text)};
}

std::string compiledText(const ShaderSource& shader, Target target = Target::Hlsl) {
  const auto translation = translate({shader}, hlslOptions(target));
  const std::string problem = hlslProblemOf(*translation, target);
  EXPECT_EQ(problem, "");
  return problem.empty() ? translation->text(translation->shaders[0], target).text : "";
}

std::string refusalOf(const ShaderSource& shader, Target target = Target::Hlsl) {
  const auto translation = translate({shader}, hlslOptions(target));
  EXPECT_TRUE(isRefused(*translation, target));
  return hlslProblemOf(*translation, target);
}

TEST(HlslWriter, NamesTheLowestProfileThatSuffices) {
  EXPECT_THAT(compiledText(fragmentShader("void main() {}")), StartsWith("// Compile as ps_4_1"));
  EXPECT_THAT(compiledText(fragmentShader("out int n; flat in int m; void main() { n = bitCount(m); }")),
              StartsWith("// Compile as ps_5_0"));
  EXPECT_THAT(compiledText({"test.vert", "void main() {}"}, Target::Hlsl3), StartsWith("// Compile as vs_3_0"));
}

TEST(HlslWriter, KeepsTheAuthorsNamesUnlessHlslHasThem) {
  const std::string text = compiledText(fragmentShader(R"(
    uniform float glow, lerp, float3, matrix;
    struct made { float linear, made; };
    out float Input;
    float mod2(float x) { float x2 = x; { float x2 = x2; return x2; } }
    float mod2(int x) { return float(x); }
    void main() { Input = mod2(glow + lerp + float3 + matrix) + mod2(1) + made(glow, glow).linear; })"));
  EXPECT_THAT(text, HasSubstr("float glow : packoffset(c0);"));
  EXPECT_THAT(text, Not(HasSubstr("float lerp ")));
  EXPECT_THAT(text, Not(HasSubstr("float x2 = x2;")));
}

// Direct3D links by register, so an input that is not used must not move the later ones.
TEST(HlslWriter, FillsTheGapsBetweenVaryings) {
  const std::string text = compiledText(fragmentShader(R"(
    layout(location = 0) in float unread;
    layout(location = 2) in vec2 uv;
    out vec2 color;
    void main() { color = uv; })"));
  EXPECT_THAT(text, HasSubstr("  float4 gl_FragCoord : SV_Position;\n"
                              "  float4 unused0 : TEXCOORD0;\n"
                              "  float4 unused1 : TEXCOORD1;\n"
                              "  float4 uv : TEXCOORD2;\n"));
}

TEST(HlslWriter, CompilesHeadersAndCasesThatNeedSeveralStatements) {
  EXPECT_THAT(compiledText(fragmentShader(R"(
    layout(std430) buffer Data { ivec2 list[]; } data;
    out float x;
    void main() {
      for (float big[20]; x < 1.0; x++) x += big[3];
      for (int i = atomicOr(data.list[1].y, 1); i < 2; data.list[1].y++) float(i++);
      switch (int(x)) { case 0: int old = atomicMin(data.list[0][int(x)], -1); discard; default: x++; }
    })")),
              HasSubstr("discard;\n      break;"));
}

TEST(HlslWriter, PutsModel3UniformsWhereReflectionSays) {
  const ShaderSource shader = fragmentShader(R"(
    uniform struct S { float a; vec2 b; mat2x3 m; } s[2];
    uniform int n;
    out vec4 color;
    void main() { color = vec4(s[1].a, s[0].b, n); })");
  EXPECT_THAT(compiledText(shader, Target::Hlsl3), HasSubstr("uniform float n : register(c13);"));
  std::vector<std::uint32_t> registers;
  for (const Placement& placement : hlsl3PlacementsOf(reflect(*translate({shader}, {}))))
    registers.push_back(placement.offset / 16);
  EXPECT_THAT(registers, testing::ElementsAre(3, 4, 5, 8, 9, 10, 13));
}

TEST(HlslWriter, MapsItsTextBackToTheSource) {
  const ShaderSource shader = fragmentShader("in vec2 uv; out vec2 color; void main() { color = mod(uv, 0.5); }");
  const auto translation = translate({shader}, hlslOptions());
  const TextOutput output = translation->text(translation->shaders[0], Target::Hlsl);
  const auto call = std::ranges::find(output.map, "mod(uv, 0.5)", [&](const Mapping& mapping) {
    return output.text.substr(mapping.begin, mapping.end - mapping.begin);
  });
  ASSERT_NE(call, output.map.end());
  EXPECT_EQ(call->source.end - call->source.begin, call->end - call->begin);
}

TEST(HlslWriter, RefusalsNameTheFeatureAndTheOutput) {
  EXPECT_THAT(refusalOf({"test.geom",
                         "#version 320 es\nlayout(points) in; layout(points, max_vertices = 1) out; void main() {}"}),
              HasSubstr("the HLSL output has no geometry shaders"));
  EXPECT_THAT(refusalOf(fragmentShader("inout vec4 c; void main() { c *= 2.0; }", "GL_EXT_shader_framebuffer_fetch")),
              HasSubstr("the HLSL output cannot express framebuffer fetch"));
  EXPECT_THAT(refusalOf(fragmentShader("struct S { float a[70000]; }; S f() { S s; return s; } void main() { f(); }")),
              HasSubstr("more than 65536 elements"));
  EXPECT_THAT(refusalOf(fragmentShader("uniform int n; out float c; void main() { c = float(n & 1); }"), Target::Hlsl3),
              HasSubstr("the HLSL 3.0 output cannot express operators on bits"));
  EXPECT_THAT(refusalOf(fragmentShader("uniform vec4 v[222]; out vec4 c; void main() { c = v[0]; }"), Target::Hlsl3),
              HasSubstr("more than 224 constant registers"));
}

TEST(HlslWriter, WarnsThatAShadowLookupCannotChooseItsLevel) {
  const auto warningsOf = [](std::string_view level) {
    const std::string text = fmt::format(
        "uniform highp sampler2DShadow s; out float c; void main() {{ c = textureLod(s, vec3(0), {}); }}", level);
    return translate({fragmentShader(text)}, hlslOptions())->shaders[0].run(Target::Hlsl).diagnostics;
  };
  EXPECT_THAT(warningsOf("0.0"), testing::IsEmpty());
  EXPECT_THAT(warningsOf("1.0"), testing::ElementsAre(testing::Field(&Diagnostic::severity, Severity::Warning)));
}

// Text that grew with the square of the input would take minutes and gigabytes here.
TEST(HlslWriter, LongChainsGiveTextOfTheirOwnSize) {
  constexpr std::size_t kTerms = 3000;
  const std::array<std::array<std::string_view, 3>, 5> chains{{
      {"x = x", " + (x > 0.5 ? f() : x)", ";"},
      {"b = b", " && f() > x", ";"},
      {"x = x", ", x += f()", ";"},
      {"x = x", " + f()", ";"},
      {"if (b) {}", " else if (b && f() > x) {}", ""},
  }};
  for (const auto& [start, term, end] : chains) {
    std::string chain(start);
    for (std::size_t i = 0; i < kTerms; ++i) chain += term;
    const auto translation =
        translate({fragmentShader(fmt::format("out float x; bool b; float f() {{ return x++; }} void main() {{ {}{} }}",
                                              chain, end))},
                  hlslOptions());
    const TranslatedShader& shader = translation->shaders[0];
    ASSERT_TRUE(shader.run(Target::Hlsl).result()) << term;
    EXPECT_LT(translation->text(shader, Target::Hlsl).text.size(), 40 * chain.size()) << term;
  }
}

}  // namespace
}  // namespace refract::test
