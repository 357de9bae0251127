#include "core/front/packing.h"
#include "linked.h"

namespace refract::test {
namespace {

using enum Stage;

// The errors, one a line, each with the text that it and its notes point at.
std::string errorsOf(int version, const std::vector<Sketch>& sketches, Spec spec = Spec::Gles) {
  const auto translation = linked(version, sketches, spec);
  const auto place = [&](Span span) {
    const SourceFile* file = translation->sources.fileAt(span.begin);
    return file ? fmt::format(" [{} {}]", file->path, translation->sources.textOf(span)) : "";
  };
  std::string text;
  for (const Diagnostic& diagnostic : translation->diagnostics) {
    if (diagnostic.severity != Severity::Error) continue;
    text += (text.empty() ? "" : "\n") + diagnostic.message + place(diagnostic.span);
    for (const Note& note : diagnostic.notes) text += place(note.span);
  }
  return text;
}

struct Pair {
  int version;
  std::string vertex;
  std::string fragment;
  std::string expected;
  std::string fragmentBody{};
  Spec spec = Spec::Gles;
};

void expectErrors(std::initializer_list<Pair> pairs) {
  for (const Pair& pair : pairs)
    EXPECT_EQ(errorsOf(pair.version, {{Fragment, pair.fragment, pair.fragmentBody}, {Vertex, pair.vertex}}, pair.spec),
              pair.expected)
        << pair.vertex << '\n'
        << pair.fragment;
}

TEST(Link, Varyings) {
  expectErrors({
      {300, "out vec2 v;", "in vec3 v;",
       "'v' is 'vec3' in the fragment shader, but 'vec2' in the vertex shader [frag v] [vert v]"},
      {300, "flat out vec2 v;", "in vec2 v;",
       "'v' is 'smooth' in the fragment shader, but 'flat' in the vertex shader [frag v] [vert v]"},
      {300, "invariant out lowp vec2 v;", "centroid in vec2 v; in float unread;", ""},
      {300, "", "in float v;",
       "the fragment shader reads 'v', but the vertex shader has no output of that name [frag v]", "v;"},
      {310, "layout(location = 3) out vec2 a;", "layout(location = 3) in vec2 b;", "", "b;"},
      {310, "layout(location = 3) out vec2 v;", "layout(location = 4) in vec2 v;",
       "'v' is at location 4 in the fragment shader, but at location 3 in the vertex shader [frag v] [vert v]"},
      {320, "out B { float a, b; } x;", "in B { float a, c; };",
       "'B' is declared with 'c' as member 2 in the fragment shader, but with 'b' there in the vertex shader "
       "[frag c] [vert b]"},
  });
}

TEST(Link, InvarianceInVersion100) {
  expectErrors({
      {100, "varying vec2 v;", "invariant varying vec2 v;",
       "'v' is 'invariant' in the fragment shader, but not 'invariant' in the vertex shader [frag v] [vert v]"},
      {100, "#pragma STDGL invariant(all)\nvarying vec2 v;", "invariant varying vec2 v; invariant gl_FragCoord;", ""},
      {100, "invariant gl_Position;", "invariant gl_PointCoord;",
       "'gl_PointCoord' can be invariant only if the vertex shader's 'gl_PointSize' is "
       "[frag invariant gl_PointCoord]"},
  });
}

TEST(Link, AMissingOutputPointsAtAnotherSpelling) {
  expectErrors(
      {{100, "varying vec2 v_uv, vUw;", "varying vec2 vUv;",
        "the fragment shader reads 'vUv', but the vertex shader has no output of that name [frag vUv] [vert v_uv]",
        "vUv;"}});
}

TEST(Link, ClipDistancesHaveOneSize) {
  const std::string extension = "GL_EXT_clip_cull_distance";
  const Sketch vertex{Vertex, "", "gl_ClipDistance[1] = 0.0;", extension};
  EXPECT_EQ(errorsOf(300, {vertex, {Fragment, "", "gl_ClipDistance[1];", extension}}), "");
  EXPECT_EQ(errorsOf(300, {vertex, {Fragment, "", "gl_ClipDistance[2];", extension}}),
            "'gl_ClipDistance' has the size 3 in the fragment shader, but 2 in the vertex shader "
            "[frag gl_ClipDistance] [vert gl_ClipDistance]");
}

TEST(Link, Uniforms) {
  expectErrors({
      {300, "struct S { float a[2]; }; uniform S u;", "struct S { lowp float a[2]; }; uniform S u;",
       "'u.a' is 'lowp' in the fragment shader, but 'highp' in the vertex shader [frag a] [vert a]"},
      {300, "uniform B { float a; };", "uniform B { lowp float a; };", ""},
      {300, "uniform B { float a; };", "uniform B { lowp float a; };",
       "'B.a' is 'lowp' in the fragment shader, but 'highp' in the vertex shader [frag a] [vert a]", "", Spec::WebGl2},
      {300, "layout(row_major) uniform B { mat2 m; };", "uniform B { layout(row_major) mat2 m; };", ""},
      {300, "uniform float a;", "uniform B { float a; };",
       "'a' is a member of 'B' in the fragment shader, but a loose uniform in the vertex shader [frag a] [vert a]"},
      {310, "layout(binding = 1) uniform sampler2D s;", "uniform sampler2D s;", ""},
      {310, "layout(binding = 1) uniform sampler2D s;", "layout(binding = 2) uniform sampler2D s;",
       "'s' is at binding 2 in the fragment shader, but at binding 1 in the vertex shader [frag s] [vert s]"},
      {310, "layout(location = 0) uniform mat4 a[2];", "layout(location = 2) uniform float b;", ""},
      {310, "layout(location = 0) uniform mat4 a[3];", "layout(location = 2) uniform float b;",
       "the locations of uniform 'b' overlap those of 'a' [frag b] [vert a]"},
      {310, "layout(binding = 0) uniform atomic_uint a[2];", "layout(binding = 0, offset = 4) uniform atomic_uint b;",
       "counter 'b' overlaps 'a' in their buffer [frag b] [vert a]"},
  });
}

TEST(Link, Limits) {
  expectErrors({
      {300, "in mat4 a, b, c, d; in float e;", "", "'e' does not fit in the device's 16 attribute locations [vert e]"},
      {100, "attribute mat4 a, b, c, d, e;", "", ""},
      {100, "varying vec3 a[32]; varying float b[32];", "varying vec3 a[32]; varying float b[32];", "", "a; b;"},
      {100, "varying vec4 a[32];", "varying vec4 a[32];",
       "the inputs of the fragment shader do not fit in the device's 32 varying vectors [frag a]",
       "a[0]; gl_FragCoord;", Spec::WebGl},
      {300, "", "uniform sampler2D unused[9], s[33];",
       "'s' makes 33 samplers in this stage, but the device has 32 [frag s]", "texture(s[0], vec2(0));"},
  });
}

TEST(Link, Stages) {
  const Sketch control{TessControl, "layout(vertices = 3) out; in vec2 a[]; out vec2 b[]; patch out float p;", "a[0];"};
  const Sketch evaluation{TessEvaluation, "layout(quads) in; in vec2 b[]; patch in float p; out vec3 c;", "b[0]; p;"};
  const Sketch geometry{Geometry, "layout(points) in; layout(points, max_vertices = 1) out; in vec3 c[];", "c[0];"};
  const Sketch vertex{Vertex, "out vec2 a;"};
  EXPECT_EQ(errorsOf(320, {geometry, vertex, evaluation, {Fragment, ""}, control}), "");
  EXPECT_EQ(errorsOf(320, {vertex, evaluation}),
            "tessellation needs both a control shader and an evaluation shader [tese main] [vert main]");
  EXPECT_EQ(errorsOf(320, {vertex, vertex}), "a program can have only one vertex shader [vert main] [vert main]");
  EXPECT_EQ(errorsOf(320, {vertex, {Compute, "layout(local_size_x = 1) in;"}}),
            "a compute shader cannot be in one program with a vertex shader [comp main] [vert main]");
}

TEST(Link, AComputeShaderIsAWholeProgram) {
  EXPECT_EQ(
      errorsOf(310, {{Compute, "layout(local_size_x = 1) in; uniform sampler2D s[33];", "texture(s[0], vec2(0));"}}),
      "'s' makes 33 samplers in this stage, but the device has 32 [comp s]");
}

TEST(Link, ALoneStageIsOnlyWarned) {
  const auto translation =
      linked(310, {{Vertex, "layout(location = 0) uniform float a[2]; layout(location = 1) uniform float b;"}});
  ASSERT_EQ(translation->diagnostics.size(), 1U);
  EXPECT_EQ(translation->diagnostics[0].severity, Severity::Warning);
  EXPECT_EQ(translation->diagnostics[0].message,
            "the locations of uniform 'b' overlap those of 'a', so the shader will not link");
}

// The example of GLSL ES 1.00, Appendix A.7.
TEST(Packing, FollowsTheSpecification) {
  const auto translation = linked(
      100, {{Vertex, "varying vec4 a; varying mat3 b; varying vec2 c[3], d[2], e; varying float f[3], g[2], h;"}});
  std::vector<const Type*> types;
  translation->shaders[0].tree->forEachGlobal([&](const Variable& variable) { types.push_back(variable.type); });
  EXPECT_TRUE(front::packsInto(types, 8));
  EXPECT_FALSE(front::packsInto(types, 7));
  EXPECT_FALSE(front::packsInto({kVec3, kVec3, kVec2}, 2));
  EXPECT_FALSE(front::packsInto({matrixType(2, 2), kFloat}, 2));
}

}  // namespace
}  // namespace refract::test
