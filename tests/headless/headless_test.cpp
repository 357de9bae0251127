// `refract render` and `refract compare`, run as a user runs them, without a display.

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>

#include "core/scene/picture.h"
#include "tests/support/corpus.h"

namespace refract::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* kCoordinates =
    "precision highp float;\nvoid main() { gl_FragColor = vec4(floor(gl_FragCoord.xy), 0, 100) / 255.0; }\n";

class Headless : public testing::Test {
protected:
  Headless() {
    std::string pattern = std::filesystem::temp_directory_path() / "refract headless XXXXXX";
    folder = mkdtemp(pattern.data());
    write("at.frag", kCoordinates);
  }
  ~Headless() override { std::filesystem::remove_all(folder); }

  void write(const std::string& name, const std::string& bytes) const { std::ofstream(folder / name) << bytes; }

  int run(const std::string& arguments, const std::string& environment = "") {
    const int status =
        std::system(fmt::format("cd '{}' && env -u DISPLAY -u WAYLAND_DISPLAY {} '{}' {} >out.txt 2>errors.txt",
                                folder.string(), environment, REFRACT_PROGRAM, arguments)
                        .c_str());
    output = readFile(folder / "out.txt");
    errors = readFile(folder / "errors.txt");
    return WEXITSTATUS(status);
  }

  Picture render(const std::string& arguments) {
    std::filesystem::remove(folder / "out.png");
    EXPECT_EQ(run("render " + arguments + " -o out.png"), 0) << errors;
    std::string problem;
    return loadPicture(folder / "out.png", problem).value();
  }

  std::filesystem::path folder;
  std::string output;
  std::string errors;
};

TEST_F(Headless, WritesAnUprightPictureWithAlphaAsDrawn) {
  const Picture picture = render("at.frag --size 6x4");
  EXPECT_EQ(errors, "");
  ASSERT_EQ(picture.size, (Size{6, 4}));
  EXPECT_EQ(picture.at(5, 0), (Pixel{5, 3, 0, 100}));
  for (const char* way :
       {"--via native", "--via essl", "--via hlsl", "--via hlsl3", "--rotation 270 --flip-y off --validate"})
    EXPECT_EQ(render(fmt::format("{} at.frag --size 6x4", way)), picture) << way;
  EXPECT_EQ(run("render - --size 6x4 -o - <at.frag"), 0);
  EXPECT_EQ(output, readFile(folder / "out.png"));
}

TEST_F(Headless, WritesTheSurfaceAsItLies) {
  const Picture surface = render("at.frag --size 6x4 --rotation 90 --surface");
  ASSERT_EQ(surface.size, (Size{4, 6}));
  EXPECT_EQ(surface.at(1, 5), (Pixel{5, 1, 0, 100}));
}

TEST_F(Headless, TakesValuesTexturesAndMeshes) {
  Picture texture({1, 1});
  texture.pixels[0] = {0, 0, 77, 255};
  write("a texture.png", encodePng(texture));
  write("in.frag",
        "precision highp float;\nuniform vec2 k;\nuniform float u_time;\nuniform sampler2D t;\n"
        "void main() { gl_FragColor = vec4(k.y / 255.0, u_time / 255.0, texture2D(t, k).ba); }");
  const std::string inputs =
      "--uniform k=-1,2e1 --uniform other=1 --texture 't=a texture.png' in.frag --time 30 --size 16x16";
  EXPECT_EQ(render(inputs).at(0, 0), (Pixel{20, 30, 77, 255}));
  EXPECT_THAT(errors, HasSubstr("warning: the shaders use no uniform 'other'"));
  EXPECT_EQ(run("render -Werror -o no.png " + inputs), 1);

  write("far.obj", "\xEF\xBB\xBFv 100 100 0\r\nv 102 100 0\r\nv 102 102 0\r\nv 100 102 0\r\nf 1 2 3 4");
  const Picture body = render(inputs + " --mesh far.obj --clear 1,0,0,1 -w");
  EXPECT_EQ(errors, "");
  EXPECT_EQ(body.at(8, 8), (Pixel{20, 30, 77, 255}));
  EXPECT_EQ(body.at(0, 0), (Pixel{255, 0, 0, 255}));
}

TEST_F(Headless, WritesASequenceAndPlaysFeedbackFromTheStart) {
  write(
      "count.frag",
      "precision highp float;\nuniform sampler2D backbuffer;\nuniform float time, delta;\n"
      "void main() { gl_FragColor = vec4(texture2D(backbuffer, vec2(0)).r * 255.0 + 1.0, time, delta, 255) / 255.0; }");
  EXPECT_EQ(run("render count.frag --size 1x1 --frame 9 --time 10 --frames 2 --fps 0.25 -o 'f-###.png'"), 0) << errors;
  std::string problem;
  EXPECT_EQ(loadPicture(folder / "f-009.png", problem).value().at(0, 0), (Pixel{10, 10, 4, 255}));
  EXPECT_EQ(loadPicture(folder / "f-010.png", problem).value().at(0, 0), (Pixel{11, 14, 4, 255}));
  EXPECT_EQ(run("compare count.frag --size 1x1 --frame 20 --tolerance 0"), 0) << output << errors;
}

TEST_F(Headless, DrawsBothFormsOfAShadertoyExport) {
  const auto tabs = [](std::string_view id, std::string_view kindField, std::string_view image) {
    const std::string input =
        fmt::format(R"({{"id": {}, "{}": "buffer", "channel": 1, "sampler": {{"filter": "nearest"}}}})", id, kindField);
    return fmt::format(R"({{"renderpass": [
      {{"type": "image", "inputs": [{0}, {{"id": 5, "{2}": "cubemap", "channel": 0}}],
        "code": "void mainImage(out vec4 c, vec2 p) {{\n  c = {3} / 255.0 + 0.0 * texture(iChannel0, vec3(1));\n}}"}},
      {{"type": "common", "code": "const float kStep = 7.0;\nvec4 last(sampler2D s) {{ return texelFetch(s, ivec2(0), 0); }}"}},
      {{"type": "buffer", "inputs": [{0}], "outputs": [{{"id": {1}}}],
        "code": "void mainImage(out vec4 c, vec2 p) {{ c = last(iChannel1) + vec4(0, 0, iChannelResolution[1].x, kStep); }}"}}]}})",
                       input, id, kindField, image);
  };
  write("api.json", fmt::format(R"({{"Shader": {}}})", tabs("257", "ctype", "last(iChannel1).wzyx")));
  write("site.json", fmt::format("\xEF\xBB\xBF[{}]", tabs(R"("4dXGR8")", "type", "last(iChannel1).wzyx")));
  for (const char* way : {"api.json", "site.json --rotation 90", "site.json --via native"}) {
    EXPECT_EQ(render(fmt::format("{} --size 3x2 --frame 4", way)).at(0, 0), (Pixel{35, 15, 0, 255})) << way;
    EXPECT_THAT(errors, HasSubstr("warning: the file does not bring the cubemap for iChannel0 of Image"));
  }
  write("wrong.json", tabs("257", "ctype", "oops"));
  EXPECT_EQ(run("render wrong.json -o out.png"), 1);
  EXPECT_THAT(errors, HasSubstr("wrong.json/Image:2:7: error:"));
  for (const char* text : {"", "[]", R"({"renderpass": []})", R"({"renderpass": [{"type": "image"}]})"}) {
    write("other.json", text);
    EXPECT_EQ(run("render other.json -o out.png"), 2) << text;
    EXPECT_THAT(errors, HasSubstr("is not an export of Shadertoy"));
  }
}

TEST_F(Headless, TakesTheInputsThatAShaderDeclares) {
  Picture picture({1, 1});
  picture.pixels[0] = {0, 0, 77, 255};
  write("blue.png", encodePng(picture));
  write("count.glsl",
        "#iChannel0 \"self\"\nvoid mainImage(out vec4 c, vec2 p) { c = texture(iChannel0, vec2(0)) + 2.0; }");
  write("toy.glsl", R"(#iChannel0 "file://count.glsl"
#iChannel1 "file://blue.png"
#iChannel2 "file://absent.png"
#iUniform float k = 9.0 in {0.0, 20.0}
void mainImage(out vec4 c, vec2 p) { c = vec4(texture(iChannel0, p).a / 255.0, k / 255.0, texture(iChannel1, p).ba); })");
  EXPECT_EQ(render("toy.glsl --size 1x1 --frame 2").at(0, 0), (Pixel{6, 9, 77, 255}));
  EXPECT_THAT(errors, HasSubstr("cannot read 'file://absent.png' for iChannel2"));
  EXPECT_EQ(render("toy.glsl --size 1x1 --uniform k=3").at(0, 0), (Pixel{2, 3, 77, 255}));
}

TEST_F(Headless, ATransitionRunsFromOnePictureToTheOther) {
  write("fade.glsl", "vec4 transition(vec2 uv) { return mix(getFromColor(uv), getToColor(uv), progress); }");
  const Picture start = render("fade.glsl --size 8x8");
  const Picture end = render("fade.glsl --size 8x8 --time 2");
  EXPECT_FALSE(picturesMatch(start, end));
  EXPECT_EQ(render("fade.glsl --size 8x8 --uniform progress=1"), end);
}

TEST_F(Headless, WritesAnotherOutput) {
  write("two.frag",
        "#version 300 es\nlayout(location = 0) out lowp vec4 both[2];\nvoid main() { both[0] = vec4(0); both[1] = "
        "vec4(1); }");
  EXPECT_EQ(render("two.frag --size 1x1 --picture 1").at(0, 0), (Pixel{255, 255, 255, 255}));
  EXPECT_EQ(run("render two.frag --picture 2 -o out.png"), 2);
}

TEST_F(Headless, PrintsBuffers) {
  write("sum.comp",
        "#version 310 es\nlayout(local_size_x = 2) in;\nlayout(binding = 0) uniform atomic_uint calls;\n"
        "layout(std430, binding = 0) buffer Data { float values[]; };\n"
        "void main() { values[gl_GlobalInvocationID.x] *= 0.5; atomicCounterIncrement(calls); }");
  render("sum.comp --uniform values=0.2,3,-8,1 --print-buffers");
  EXPECT_EQ(output, "values = 0.1,1.5,-4,0.5\ncalls = 4\n");
  render("sum.comp --uniform values=0.2,3,-8,1 --print-buffers --groups 1");
  EXPECT_EQ(output, "values = 0.1,1.5,-8,1\ncalls = 2\n");
}

TEST_F(Headless, AWrongShaderIsStatusOne) {
  write("wrong.frag", "void main() {\n  gl_FragColor = nothing;\n}");
  EXPECT_EQ(run("render wrong.frag -o out.png"), 1);
  EXPECT_THAT(errors, HasSubstr("wrong.frag:2:18: error:"));
  EXPECT_FALSE(std::filesystem::exists(folder / "out.png"));
}

TEST_F(Headless, WrongUsageIsStatusTwo) {
  write("bad.obj", "v 0 0 0\nf 1 2 3\n");
  write("t.png", encodePng(Picture({1, 1})));
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"at.frag", "--output is required"},
      {"absent.frag -o x.png", "cannot read 'absent.frag'"},
      {"at.frag -o absent/x.png", "cannot write 'absent/x.png'"},
      {"at.frag -o at.frag", "will not be overwritten"},
      {"at.frag -o t.png --texture t=t.png", "will not be overwritten"},
      {"at.frag -o x.png --via essl --rotation 90", "need the vulkan route"},
      {"at.frag -o x.png --rotation 45", "--rotation takes 0|90|180|270, not '45'"},
      {"at.frag -o x.png --frames 2", "frame-####.png"},
      {"at.frag -o x.png --sampler t=linear,blurry", "--sampler takes NAME="},
      {"at.frag -o x.png --size 12", "--size takes WxH"},
      {"at.frag -o x.png --size 100000x1", "1 to 8192 pixels"},
      {"at.frag -o x.png --uniform k=1,,2", "--uniform takes NAME=1,2,3"},
      {"at.frag -o x.png --timeout 0", "--timeout takes SECONDS"},
      {"at.frag -o x.png --texture t=at.frag", "cannot read the picture 'at.frag'"},
      {"at.frag -o x.png --mesh teapot", "cannot read the mesh 'teapot'"},
      {"at.frag -o x.png --mesh bad.obj", "a vertex that does not exist"}};
  for (const auto& [arguments, message] : mistakes) {
    EXPECT_EQ(run("render " + arguments), 2) << arguments;
    EXPECT_THAT(errors, HasSubstr(message));
  }
  EXPECT_EQ(readFile(folder / "at.frag"), kCoordinates);
}

TEST_F(Headless, AFailingDriverIsStatusThree) {
  EXPECT_EQ(run("render at.frag -o out.png", "VK_ICD_FILENAMES=/nonexistent.json"), 3);
  EXPECT_THAT(errors, HasSubstr("mesa-vulkan-drivers"));
  write("endless.frag",
        "precision highp float;\nuniform float zero;\nvoid main() { vec4 v = gl_FragCoord; while (zero < 1.0) v = "
        "sin(v + 1.0); gl_FragColor = v; }");
  EXPECT_EQ(run("render endless.frag --size 2048x2048 --timeout 0.5 -o out.png"), 3);
  EXPECT_THAT(errors, HasSubstr("timed out after 0.5 s"));
}

TEST_F(Headless, CompareFindsTheOrientationsThatDiffer) {
  EXPECT_EQ(run("compare at.frag --size 60x40"), 0) << output << errors;
  EXPECT_EQ(std::ranges::count(output, '\n'), 12);
  EXPECT_THAT(output, Not(HasSubstr("differs")));
  EXPECT_EQ(run("compare at.frag --size 60x40 --disable correct-frag-coord"), 1);
  EXPECT_THAT(output, testing::ContainsRegex("rotation 90, flip-y on +differs"));
  EXPECT_THAT(output, testing::ContainsRegex("rotation 0, flip-y off +matches"));
}

TEST_F(Headless, CompareSkipsARouteThatCannotExpressTheShader) {
  write("copy.geom",
        "#version 320 es\nlayout(triangles) in;\nlayout(triangle_strip, max_vertices = 3) out;\n"
        "void main() { for (int i = 0; i < 3; ++i) { gl_Position = gl_in[i].gl_Position; EmitVertex(); } }");
  EXPECT_EQ(run("compare copy.geom --size 16x16"), 0) << output << errors;
  EXPECT_THAT(output, testing::ContainsRegex("hlsl +skipped: [^\n]*geometry"));
}

TEST_F(Headless, BisectNamesThePassThatChangesThePicture) {
  write("big.frag",
        "precision mediump float;\nvoid main() { float x = gl_FragCoord.x + 900.0; gl_FragColor = vec4(x * x / x / x); "
        "}");
  EXPECT_EQ(run("bisect big.frag --size 8x8 --enable emulate-precision"), 1) << errors;
  EXPECT_THAT(output, HasSubstr("the first pass that changes the picture: emulate-precision"));
  EXPECT_EQ(run("bisect at.frag --size 8x8 --enable emulate-precision"), 0) << errors;
  EXPECT_THAT(output, HasSubstr("no pass changes the picture"));
  EXPECT_EQ(run("bisect at.frag --via native"), 2);
}

TEST_F(Headless, ProbePrintsAValueAndPaintsIt) {
  EXPECT_EQ(run("probe --at 2:35 --pixel 5,0 at.frag --size 6x4 -o value.png"), 0) << errors;
  EXPECT_EQ(output, "floor(gl_FragCoord.xy)\nat 5,0: vec2(5, 0)\nevaluations: 1\n");
  std::string problem;
  EXPECT_EQ(loadPicture(folder / "value.png", problem).value().at(5, 3), (Pixel{255, 0, 0, 255}));
  EXPECT_EQ(run("probe at.frag --at 1:1"), 1);
  for (const char* mistake : {"--at 2", "--at 2:35 --pixel 512,0", "--at 2:35 -o at.frag", "--at 2:35 --via essl"})
    EXPECT_EQ(run(fmt::format("probe at.frag {}", mistake)), 2) << mistake;
}

}  // namespace
}  // namespace refract::test
