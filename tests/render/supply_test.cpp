// What is missing is supplied. All routes share that code, so the expected values are worked out here.

#include <gmock/gmock.h>

#include "core/render/missing_stages.h"
#include "core/translate/diagnostic_printer.h"
#include "drawing.h"
#include "tests/support/corpus.h"

namespace refract::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// What a one-pixel frame of this expression shows, in numbers from 0 to 255.
Pixel shown(const std::string& declarations, const std::string& expression, const Scene& scene = sceneOfSize(1, 1)) {
  const Translated translation = translated({fragment(fmt::format(
      "#version 310 es\nprecision highp float;\n{}\nout vec4 color;\nvoid main() {{ color = vec4({}) / 255.0; }}",
      declarations, expression))});
  const Pixel native = drawn(translation, scene, Route::Native).upright.at(0, 0);
  EXPECT_EQ(drawn(translation, scene).upright.at(0, 0), native);
  return native;
}

TEST(Supply, UsualNamesBindTheMomentAndTheWindow) {
  Scene scene = sceneOfSize(20, 10);
  scene.time = 7;
  scene.frame = 9;
  scene.mouse = {5, 4};
  EXPECT_EQ(
      shown("uniform float iTime; uniform int u_frame; uniform vec2 RENDERSIZE;", "iTime, u_frame, RENDERSIZE", scene),
      (Pixel{7, 9, 20, 10}));
  EXPECT_EQ(shown("uniform vec2 u_mouse, mouse;", "u_mouse, mouse * 100.0", scene), (Pixel{5, 4, 25, 40}));
  scene.uniforms["u_time"] = {3};
  EXPECT_EQ(shown("uniform float u_time, lifetime; uniform mat2 m;", "u_time, lifetime, m[1]", scene),
            (Pixel{3, 0, 0, 1}));
}

TEST(Supply, ValuesGoByTheirGlNames) {
  Scene scene = sceneOfSize(1, 1);
  scene.uniforms = {
      {"a", {1, 2, 3}}, {"a[1]", {20}}, {"s[1].b", {1}}, {"m", {1, 2, 3, 4, 5, 6}}, {"Block.u", {4294967295.0}}};
  EXPECT_EQ(shown("uniform float a[4];", "a[0], a[1], a[2], a[3]", scene), (Pixel{1, 20, 3, 0}));
  EXPECT_EQ(shown("uniform struct { bool b; } s[2]; uniform mat3x2 m; uniform Block { highp uint u; } block;",
                  "s[1].b, m[1], block.u >> 28", scene),
            (Pixel{1, 3, 4, 15}));
}

TEST(Supply, WarnsOfInputsThatDoNotFit) {
  Scene scene = sceneOfSize(1, 1);
  scene.uniforms = {{"absent", {1}}, {"idle", {1}}, {"tint", {1, 2, 3}}, {"list[1]", {1}}, {"list[2]", {1}}};
  scene.textures["photo"] = std::make_shared<Picture>(Size{1, 1});
  const Translated translation =
      translated({fragment("precision mediump float; uniform vec4 tint; uniform float idle, list[2]; void main() { "
                           "gl_FragColor = tint * list[1]; }")});
  EXPECT_THAT(drawn(translation, scene).warnings,
              ElementsAre("the shaders use no uniform 'absent'", "the shaders use no uniform 'idle'",
                          "the shaders use no uniform 'list[2]'", "'tint' takes 4 numbers, not 3",
                          "the shaders use no sampler or image 'photo'"));
}

TEST(Supply, ATextureStandsUpright) {
  Scene scene = sceneOfSize(5, 3);
  const Picture picture = painted(scene.size, [](int x, int y) {
    return Pixel{static_cast<std::uint8_t>(50 * x), static_cast<std::uint8_t>(100 * y), 0, 128};
  });
  const Translated translation = translated(
      {fragment("uniform sampler2D t; varying highp vec2 vUv; void main() { gl_FragColor = texture2D(t, vUv); }")});
  EXPECT_GT(countColors(drawn(translation, scene).upright), 8) << "the test picture";
  scene.textures["t"] = std::make_shared<Picture>(picture);
  for (const Route route : {Route::Native, Route::Vulkan, Route::Hlsl})
    EXPECT_EQ(mismatch(drawn(translation, scene, route).upright, picture, kEveryPixel), "") << nameOf(route);
}

TEST(Supply, VaryingsAreFedByNameAndType) {
  EXPECT_EQ(
      shown("in vec2 v_texcoord; in vec3 vNormal, worldPos;", "v_texcoord.x * 100.0, vNormal.z, worldPos.x + 9.0, 0"),
      (Pixel{50, 1, 9, 0}));
  EXPECT_EQ(shown("struct S { vec2 uv; float k; }; layout(location = 3) in S s; flat in ivec2 id;",
                  "s.uv * 100.0, s.k, id.y"),
            (Pixel{50, 50, 0, 0}));
}

TEST(Supply, AVaryingThatNothingFitsIsZeroWithAWarning) {
  const WholeProgram whole =
      translateWholeProgram({fragment("precision mediump float;\nvarying vec2 uv;\nvarying float fog, idle;\nvoid "
                                      "main() { gl_FragColor = vec4(uv, fog, 1); }")},
                            {});
  EXPECT_THAT(whole.translation->diagnostics, IsEmpty());
  ASSERT_EQ(whole.warnings.size(), 1);
  EXPECT_THAT(printDiagnostics(whole.warnings, whole.translation->sources),
              HasSubstr("test.frag:3:15: warning: no shader writes 'fog', so it is zero"));
}

TEST(Supply, EveryLoneStageDraws) {
  const std::string head = "#version 320 es\n";
  const Shaders lone{
      vertex("attribute vec3 aPos; attribute vec3 aNormal; uniform mat4 uMVP; varying vec3 vNormal;\n"
             "void main() { vNormal = aNormal; gl_Position = uMVP * vec4(aPos, 1); }"),
      {"test.geom", head +
                        "layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;\n"
                        "in Corner { vec2 uv; } corners[]; out vec4 gColor;\n"
                        "void main() { for (int i = 0; i < 3; ++i) {\n"
                        "  gColor = vec4(corners[i].uv, 0, 1); gl_Position = gl_in[i].gl_Position; EmitVertex(); } }"},
      {"test.tesc", head + "layout(vertices = 3) out;\n"
                           "void main() { gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;\n"
                           "  gl_TessLevelOuter = float[4](2.0, 2.0, 2.0, 2.0); gl_TessLevelInner[0] = 2.0; }"},
      {"test.tese",
       head + "layout(triangles) in; in vec3 tcNormal[]; patch in float lift; out vec3 teNormal;\n"
              "void main() { teNormal = tcNormal[0]; gl_Position = lift + gl_in[0].gl_Position * gl_TessCoord.x +\n"
              "  gl_in[1].gl_Position * gl_TessCoord.y + gl_in[2].gl_Position * gl_TessCoord.z; }"}};
  Scene scene = sceneOfSize(64, 48);
  scene.mesh = builtinMesh("cube");
  for (const ShaderSource& shader : lone) {
    SCOPED_TRACE(shader.path);
    const Translated translation = translated({shader});
    const Picture native = drawn(translation, scene, Route::Native).upright;
    EXPECT_EQ(native.at(32, 24)[3], 255);
    EXPECT_EQ(native.at(0, 0), Pixel{});
    EXPECT_EQ(mismatch(drawn(translation, scene).upright, native), "");
  }
}

TEST(Supply, ABodyShowsOnlyItsFrontFaces) {
  const Translated translation =
      translated({fragment("void main() { gl_FragColor = vec4(!gl_FrontFacing, gl_FrontFacing, 0, 1); }")});
  Scene scene = sceneOfSize(40, 60);
  for (const char* mesh : {"cube", "sphere"}) {
    scene.mesh = builtinMesh(mesh);
    const Picture picture = drawn(translation, scene).upright;
    EXPECT_GT(std::ranges::count(picture.pixels, Pixel{0, 255, 0, 255}), 300) << mesh;
    EXPECT_EQ(countColors(picture), 2) << mesh;
    for (int y = 0; y < scene.size.height; ++y)
      EXPECT_EQ(picture.at(0, y), Pixel{}) << mesh << " does not fit the window";
  }
}

TEST(Supply, AComputedBufferBecomesThePicture) {
  const Translated translation = translated({{"test.comp", R"(#version 310 es
    layout(local_size_x = 4) in;
    layout(std430, binding = 0) buffer Pixels { uvec3 pixels[]; };
    void main() { if (gl_GlobalInvocationID.x < 15u) pixels[gl_GlobalInvocationID.x] = uvec3(gl_GlobalInvocationID.x, pixels.length(), gl_NumWorkGroups.x); })"}});
  const Scene scene = sceneOfSize(5, 3);
  EXPECT_EQ(drawn(translation, scene).upright,
            painted(scene.size, [](int x, int y) { return Pixel{static_cast<std::uint8_t>(x + 5 * y), 15, 4, 255}; }));
}

TEST(Supply, TheNativeDriverGetsIncludesAndDefinitions) {
  Options options;
  options.front.defines = {{"RED", "7"}};
  options.front.readFile = [](const std::string& path) -> std::optional<std::string> {
    if (path.ends_with("inner.glsl")) return "#pragma once\nconst int kBlue = 9;";
    return "#include \"inner.glsl\"\nconst int kGreen = 8;\n";
  };
  const Translated translation = translated(
      {fragment("\xEF\xBB\xBF#version 300 es\r\n#include \"outer.glsl\"\r\n  #  include \"inner.glsl\"\r\n"
                "out highp vec4 color;\r\nvoid main() { color = vec4(RED, kGreen, kBlue, __LINE__) / 255.0; }")},
      options);
  for (const Route route : {Route::Native, Route::Vulkan})
    EXPECT_EQ(drawn(translation, sceneOfSize(1, 1), route).upright.at(0, 0), (Pixel{7, 8, 9, 5}));
}

// Whatever is accepted alone must link with what is made for it.
TEST(Supply, FitsEveryAcceptedShaderOfTheConformanceSuites) {
  REFRACT_NEEDS_CORPUS();
  const Exceptions exceptions("supplied-stages");
  for (const CorpusCase& one : loadCorpus("compile")) {
    if (!one.accepted) continue;
    Options options;
    options.front.spec = one.spec;
    const Translated translation = translateWholeProgram(one.shaders, options).translation;
    std::string problem;
    for (const Diagnostic& diagnostic : translation->diagnostics) {
      const SourceFile* file = translation->sources.fileAt(diagnostic.span.begin);
      if (diagnostic.severity == Severity::Error && file && file->path.starts_with("(supplied)"))
        problem = diagnostic.message + "\n" + file->text;
    }
    exceptions.record(one.id, problem);
  }
}

TEST(Scene, BadOnesAreRefusedWithTheCause) {
  const Translated translation = translated({fragment("void main() { gl_FragColor = vec4(1); }")});
  const auto refusal = [&](const std::function<void(Scene&)>& spoil) {
    Scene scene;
    spoil(scene);
    return sharedRenderer().render(translation, scene).failure.value().message;
  };
  EXPECT_THAT(refusal([](Scene& scene) { scene.size.width = 0; }), HasSubstr("1 to 8192 pixels"));
  EXPECT_THAT(refusal([](Scene& scene) { scene.samples = 3; }), HasSubstr("1 or 4 samples"));
  EXPECT_THAT(refusal([](Scene& scene) { scene.draws[0].baseVertex = 1; }), HasSubstr("reaches vertex 4"));
  EXPECT_THAT(refusal([](Scene& scene) { scene.blendEquation = BlendEquation::Screen; }),
              HasSubstr("layout(blend_support_screen) out;"));
  EXPECT_EQ(sharedRenderer().render(translated({fragment("void main() { oops; }")}), {}).failure.value().kind,
            FailureKind::Shader);
}

}  // namespace
}  // namespace refract::test
