#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "core/translate/diagnostic_printer.h"
#include "tests/support/corpus.h"

namespace refract::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr Targets kOutputs{Target::Essl, Target::Hlsl, Target::Spirv};

struct Opened {
  explicit Opened(std::string text, std::string path = "a.frag", Dialect dialect = Dialect::Auto,
                  std::vector<MacroDefinition> defines = {}) {
    Options options;
    options.dialect = dialect;
    options.targets = kOutputs;
    options.verify = true;
    options.front.defines = std::move(defines);
    options.front.readFile = [](const std::string& name) { return readFile(name); };
    translation = translate({{std::move(path), std::move(text)}}, std::move(options));
  }

  const TranslatedShader& shader() const { return translation->shaders[0]; }
  std::string messages() const { return printDiagnostics(translation->diagnostics, translation->sources); }
  std::string essl() const { return translation->text(shader(), Target::Essl).text; }

  // The dialect's title if all is well, and otherwise the messages.
  std::string verdict() const {
    if (translation->hasErrors()) return messages();
    for (const Target target : kOutputs)
      if (!shader().run(target).result() && shader().dialect.kind != Dialect::Library)
        return printDiagnostics(shader().run(target).diagnostics, translation->sources);
    return std::string(titleOf(shader().dialect.kind));
  }

  std::string inputs() const {
    std::string text;
    for (const DeclaredInput& input : shader().dialect.inputs)
      text += fmt::format("{}={};{};{};{} ", input.name, fmt::join(input.initial, ","), fmt::join(input.minimum, ","),
                          fmt::join(input.maximum, ","), input.source);
    return text;
  }

  std::shared_ptr<const Translation> translation;
};

constexpr const char* kImage = "void mainImage(out vec4 c, vec2 p) { c = vec4(p / iResolution.xy, iTime, 0); }";

TEST(Dialects, AreToldByTokens) {
  const std::string image = kImage;
  const std::string complete = "precision mediump float;\n";
  for (const auto& [text, title] : std::initializer_list<std::pair<std::string, const char*>>{
           {image, "Shadertoy"},
           {"// void main() {}\n#if 0\nvoid main() {}\n#endif\n" + image, "Shadertoy"},
           {"#define ENTRY void mainImage(out vec4 c, vec2 p)\nENTRY { c = iDate; }", "Shadertoy"},
           {"#define a 1\n#define xy xx\n#if HW_PERFORMANCE\n#endif\nprecision lowp float;\n" + image, "Shadertoy"},
           {"#version 310 es\n#extension GL_EXT_gpu_shader5 : require\nuniform vec2 iResolution;\n" + image,
            "Shadertoy"},
           {image + "out vec4 o; void main() { mainImage(o, gl_FragCoord.xy); }", "Shadertoy"},
           {"#iChannel0 \"self\"\nvoid main() { gl_FragColor = texture2D(iChannel0, iMouse.xy); }", "Shadertoy"},
           {complete + "vec4 transition(vec2 p) { return mix(getFromColor(p), getToColor(p), progress * ratio); }",
            "gl-transitions"},
           {"/*{\"INPUTS\": []}*/ void main() { float sample = 1; gl_FragColor = vec4(isf_FragNormCoord, TIME, "
            "sample); }",
            "ISF"},
           {"\n#version 330 core\nuniform sampler3D s; uniform float u; float g = u * 2; out vec3 c;\n"
            "void main() { c = texture(s, vec3(g)).xyz; }",
            "Desktop GLSL"},
           {"#version 120\nvarying vec2 v; uniform sampler2D s; void main() { gl_FragColor = texture2D(s, v); }",
            "Desktop GLSL"},
           {complete + "uniform vec2 a, u_resolution; void main() {}", "glslCanvas"},
           {complete + "uniform float time; uniform vec2 resolution; void main() {}", "GLSL Sandbox"},
           {"/*{\"pixelRatio\": 1}*/" + complete + "void mainImage(out vec4 c, vec2 p) { c = p.xyxy; } void main() {}",
            "GLSL ES"},
       })
    EXPECT_EQ(Opened(text).verdict(), title) << text;
}

TEST(Dialects, ACompleteShaderGetsTheStrictVerdict) {
  EXPECT_THAT(Opened("uniform float u_time; void main() {}").verdict(), HasSubstr("needs a precision"));
  EXPECT_THAT(Opened("\n#version 300 es\nvoid main() {}").verdict(), HasSubstr("very first line"));
  EXPECT_THAT(Opened("void mian() {}").verdict(), HasSubstr("main"));
  EXPECT_THAT(Opened(kImage, "a.frag", Dialect::None).verdict(), HasSubstr("'iResolution' is not declared"));
  EXPECT_THAT(Opened("#iChannel0 \"a\"\n", "a.frag", Dialect::None).verdict(), HasSubstr("unknown directive"));
}

TEST(Dialects, CanBeAskedFor) {
  EXPECT_EQ(Opened("out vec4 c; void main() { c = iDate; }", "a.frag", Dialect::Shadertoy).verdict(), "Shadertoy");
  EXPECT_EQ(Opened("void main() { gl_FragColor = vec4(1) * 2; }", "a.frag", Dialect::Desktop).verdict(),
            "Desktop GLSL");
  EXPECT_EQ(Opened("void main() {}", "a.vert", Dialect::Shadertoy).verdict(), "GLSL ES");
}

TEST(Dialects, MessagesHaveTheAuthorsLines) {
  const Opened opened("#define M missing\nvoid mainImage(out vec4 c, vec2 p) {\n  c = M;\n}");
  EXPECT_THAT(opened.messages(), StartsWith("a.frag:3:7: error: 'missing' is not declared"));
  EXPECT_EQ(allNotesOf(opened.translation->diagnostics.at(0), opened.translation->sources).size(), 1U);
  EXPECT_EQ(Opened(fmt::format("#if __LINE__ != 1 || __VERSION__ != 300\n#error\n#endif\n{}", kImage)).messages(), "");
  EXPECT_THAT(Opened("#version 410\ndouble d;\nvoid main() {}").messages(),
              testing::ContainsRegex("a.frag:2:1: error: .*double.*desktop GLSL 410 is read as GLSL ES 3.20"));

  const Opened later("void mainImage(out vec4 c, vec2 p) { c = textureGather(iChannel0, p); }");
  EXPECT_THAT(later.translation->diagnostics.at(0).fixes, testing::IsEmpty()) << later.messages();
}

TEST(Dialects, ShadertoyZeroesVariablesAndKeepsAlphaOnlyInBuffers) {
  const std::string text = "void mainImage(out vec4 c, vec2 p) { float t; c = vec4(t); }";
  EXPECT_THAT(Opened(text).essl(), testing::AllOf(HasSubstr("float t = 0.0;"), HasSubstr(".a = 1.0;")));
  EXPECT_THAT(Opened(text, "a.frag", Dialect::Auto, {{std::string(kShadertoyBufferMacro), "1"}}).essl(),
              Not(HasSubstr(".a = 1.0;")));
}

TEST(Dialects, ALibraryIsCheckedButGivesNoOutput) {
  const Opened library("float twice(float x) { return x * 2 + iTime; }", "lib.glsl");
  EXPECT_EQ(library.verdict(), "Library");
  EXPECT_EQ(library.shader().run(Target::Essl).result(), nullptr);
  EXPECT_THAT(library.shader().run(Target::Essl).diagnostics.at(0).message, HasSubstr("no entry point"));
  EXPECT_THAT(Opened("float f() { return y; }", "lib.glsl").verdict(), StartsWith("lib.glsl:1:20: error"));
}

TEST(Dialects, DirectivesDeclareInputs) {
  const Opened opened(
      "#iUniform float k = -.5 in { -1.0, 5 } step 0.2\r\n#iUniform color3 tint = color3(1.0) // warm\r\n"
      "#iChannel5 \"file://a b.png\"\r\n#iChannel5::Type \"CubeMap\"\r\n#StrictCompatibility\r\n"
      "void mainImage(out vec4 c, vec2 p) { c = texture(iChannel5, tint * k); }");
  EXPECT_EQ(opened.verdict(), "Shadertoy");
  EXPECT_EQ(opened.inputs(), "k=-0.5;-1;5; tint=1,1,1;;; iChannel5=;;;file://a b.png ");
  for (const auto& [line, words] : {std::pair{"#iUniform mat9 m", "expected a line like"},
                                    {"#iUniform vec2 v = vec2(1, 2, 3)", "expected a line like"},
                                    {"#iChannel0", "expected a value in quotes"},
                                    {"#iKeyboard", "#iKeyboard is not supported"}})
    EXPECT_THAT(Opened(fmt::format("{}\n{}", line, kImage)).verdict(),
                StartsWith(fmt::format("a.frag:1:1: error: {}", words)));
}

TEST(Dialects, CommentsGiveATransitionsDefaults) {
  const Opened opened(
      "uniform vec2 a /* = vec2(1., -2e1) */, b; // = vec2(0.5);\nuniform bool on; // = true\n"
      "uniform float none; // the speed\nuniform ivec3 n; // = ivec3(4)\nvec4 transition(vec2 p) { return a.xyxy; }");
  EXPECT_EQ(opened.verdict(), "gl-transitions");
  EXPECT_EQ(opened.inputs(), "a=1,-20;;; b=0.5,0.5;;; on=1;;; n=4,4,4;;; ");
}

TEST(Dialects, AnIsfHeaderDeclaresInputs) {
  const Opened opened(R"(/*{
    "INPUTS": [{"NAME": "inputImage", "TYPE": "image"}, {"NAME": "on", "TYPE": "bool", "DEFAULT": true},
               {"NAME": "at", "TYPE": "point2D", "DEFAULT": [1, 2], "MIN": [0, 0], "MAX": "wide"}],
    "IMPORTED": {"noise": {"PATH": "noise.png"}}, "PASSES": [{"TARGET": "last"}, {}]
  }*/
  void main() { gl_FragColor = on ? IMG_PIXEL(inputImage, at) : IMG_THIS_PIXEL(noise) + IMG_SIZE(last).x; })");
  EXPECT_EQ(opened.verdict(), "ISF");
  EXPECT_EQ(opened.inputs(), "inputImage=;;; on=1;;; at=1,2;0,0;; noise=;;;noise.png last=;;; ");

  const auto verdictOf = [](const char* inputs) {
    return Opened(fmt::format("/*{{\n\"INPUTS\": {}}}*/ void main() {{ x; }}", inputs)).verdict();
  };
  EXPECT_THAT(verdictOf("[,]"), StartsWith("a.frag:2:12: error: the ISF header is not valid JSON"));
  EXPECT_THAT(verdictOf("1e999"), HasSubstr("too large"));
  EXPECT_THAT(verdictOf("[7]"), HasSubstr("unknown TYPE"));
  EXPECT_THAT(verdictOf(R"([{"NAME": "x; int y", "TYPE": "long"}])"), HasSubstr("cannot be the name of a uniform"));
}

TEST(Dialects, TheFilesOfTheCorpusOpen) {
  REFRACT_NEEDS_CORPUS();
  // Their hosts would refuse them too, or are hosts whose conventions Refract does not follow.
  const std::map<std::string, std::string> refused{
      {"src/shaders/basic-material-system.glsl", "an array cannot be returned in ESSL 1.00"},
      {"Shaders/SHKCircleWaveRainbow.fsh", "'SKDefaultShading'"}};
  const std::set<std::filesystem::path> suffixes{".glsl", ".frag", ".fs", ".fsh"};
  int count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(corpusPath() / "files")) {
    if (!suffixes.contains(entry.path().extension())) continue;
    const std::string path = entry.path().string();
    const Opened opened(readFile(path), path);
    const auto known = std::ranges::find_if(refused, [&](const auto& each) { return path.ends_with(each.first); });
    if (known == refused.end())
      EXPECT_EQ(opened.verdict(), titleOf(opened.shader().dialect.kind));
    else
      EXPECT_THAT(opened.verdict(), HasSubstr(known->second)) << path;
    ++count;
  }
  EXPECT_GT(count, 20);
}

}  // namespace
}  // namespace refract::test
