// Runs the real program, from a shell, in a scratch folder.
#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>

#include "tests/support/corpus.h"

namespace refract::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr std::string_view kVertex =
    "attribute vec4 position;\nvarying float x;\nvarying vec2 uv;\n"
    "void main() { x = 0.0; uv = position.xy; gl_Position = position; }\n";
constexpr std::string_view kFragment =
    "precision mediump float;\nuniform vec2 a, b;\nvarying vec2 uv;\n"
    "void main() {\n  gl_FragColor = vec4(uv * a, b);\n}\n";
constexpr std::string_view kBroken = "void main() {\n  missing;\n}\n";

struct Result {
  int status;
  std::string out;
  std::string err;
};

class Refractc : public testing::Test {
protected:
  void SetUp() override {
    folder_ = fmt::format("{}refractc test {}", testing::TempDir(), getpid());
    write("a.vert", kVertex);
    write("a.frag", kFragment);
    write("bad.frag", kBroken);
  }
  void TearDown() override { std::filesystem::remove_all(folder_); }

  void write(const std::string& name, std::string_view text) const {
    std::filesystem::create_directories((folder_ / name).parent_path());
    std::ofstream(folder_ / name, std::ios::binary) << text;
  }
  std::string read(const std::string& name) const { return readFile(folder_ / name); }
  bool exists(const std::string& name) const { return std::filesystem::exists(folder_ / name); }

  Result run(const std::string& arguments) const {
    const int status = std::system(fmt::format("cd '{}' && '{}/refractc' >.out 2>.err </dev/null {}", folder_.string(),
                                               REFRACT_PROGRAMS, arguments)
                                       .c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read(".out"), read(".err")};
  }

  // Of a run that must succeed and say nothing.
  std::string outputOf(const std::string& arguments) const {
    const Result result = run(arguments);
    EXPECT_EQ(result.status, 0) << arguments;
    EXPECT_EQ(result.err, "") << arguments;
    return result.out;
  }

private:
  std::filesystem::path folder_;
};

TEST_F(Refractc, CheckReportsEachFileAndGivesTheWorstStatus) {
  EXPECT_EQ(outputOf("check a.vert a.frag"), "");
  const Result wrong = run("check bad.frag a.frag");
  EXPECT_EQ(wrong.status, 1);
  EXPECT_THAT(wrong.err, StartsWith("bad.frag:2:3: error: "));
  EXPECT_THAT(wrong.err, HasSubstr("    2 |   missing;\n      |   ^~~~~~~\n"));
  const Result unreadable = run("check none.frag bad.frag");
  EXPECT_EQ(unreadable.status, 2);
  EXPECT_EQ(unreadable.err, "error: cannot read 'none.frag': No such file or directory\n" + wrong.err);
}

TEST_F(Refractc, WrongUsageIsNamed) {
  write("other/a.frag", kFragment);
  for (const auto& [arguments, words] : std::initializer_list<std::pair<const char*, const char*>>{
           {"", "expected one of the commands"},
           {"check", "FILE is required"},
           {"check a.frag --nonsense", "--nonsense"},
           {"check other", "Is a directory"},
           {"check - -", "only once"},
           {"check a.frag --spec webgl3", "--spec takes gles|webgl|webgl2"},
           {"check a.frag --jobs 0", "--jobs"},
           {"check a.frag --enable nothing", "no pass named 'nothing'"},
           {"check a.frag --disable gather-default-uniforms", "cannot be switched off"},
           {"check a.frag --limit nothing=1", "no limit named 'nothing'"},
           {"check a.frag --limit max-views=x", "a whole number"},
           {"check a.frag --feature coherent-fetch=maybe", "'on' or 'off'"},
           {"translate a.frag", "--to is required"},
           {"translate a.frag a.vert --to essl", "need --out-dir"},
           {"translate a.frag other/a.frag --to essl --out-dir out", "would both go to"},
           {"translate a.frag --to essl -o none/a.essl", "cannot write"},
           {"translate a.frag --to essl >/dev/full", "No space left"},
           {"passes a.frag", "--to"},
           {"passes a.frag --to essl --after rewrite-derivatives", "not among the passes for essl"},
       }) {
    const Result result = run(arguments);
    EXPECT_EQ(result.status, 2) << arguments;
    EXPECT_THAT(result.err, HasSubstr(words)) << arguments;
  }
  EXPECT_THAT(outputOf("translate --help"), HasSubstr("--out-dir"));
  EXPECT_THAT(outputOf("--version"), StartsWith("Refract "));
}

TEST_F(Refractc, TranslatesToEachTarget) {
  EXPECT_THAT(outputOf("translate a.frag --to essl"), HasSubstr("gl_FragColor = vec4(uv * a, b);"));
  EXPECT_THAT(outputOf("translate a.frag --to hlsl"), HasSubstr("SV_Target"));
  EXPECT_THAT(outputOf("translate a.frag --to spirv"), StartsWith("\x03\x02\x23\x07"));
  EXPECT_EQ(outputOf("translate a.frag --to spirv -o one.spv"), "");
  EXPECT_EQ(outputOf("translate a.frag a.vert --to spirv --out-dir new/folder"), "");
  EXPECT_EQ(read("new/folder/a.frag.spv"), read("one.spv"));
  EXPECT_TRUE(exists("new/folder/a.vert.spv"));
}

TEST_F(Refractc, LosesNoFile) {
  write("kept", "kept");
  EXPECT_EQ(run("translate bad.frag --to essl -o kept").status, 1);
  EXPECT_EQ(run("translate a.frag --to essl -o ./a.frag").status, 2);
  write("includer.frag", "#include \"a.frag\"\n");
  EXPECT_EQ(run("translate includer.frag --to essl -o a.frag").status, 2);
  write("a.frag.essl", kFragment);
  EXPECT_EQ(run("translate a.frag a.frag.essl --to essl --out-dir .").status, 2);
  EXPECT_EQ(read("kept"), "kept");
  EXPECT_EQ(read("a.frag"), kFragment);
  EXPECT_EQ(read("a.frag.essl"), kFragment);
}

TEST_F(Refractc, ReadsFilesAsTheyAreSaved) {
  std::string text = "\xEF\xBB\xBF// d\xC3\xA9j\xC3\xA0\r\n";
  for (const char c : kFragment.substr(0, kFragment.size() - 1)) text += c == '\n' ? "\r\n" : std::string(1, c);
  write("my shaders/\xC3\xA9 1.frag", text);
  const std::string clean = outputOf("translate a.frag --to essl");
  EXPECT_EQ(outputOf("translate 'my shaders/\xC3\xA9 1.frag' --to essl"), clean);
  EXPECT_EQ(outputOf("translate - --to essl <a.frag"), clean);
  EXPECT_THAT(run("check - --stage vert <a.frag").err, StartsWith("<stdin>:5:3: error: "));
  EXPECT_THAT(run("check /dev/zero").err, HasSubstr("larger than the limit of 64 MiB"));
}

TEST_F(Refractc, LinkingMakesLocationsMeet) {
  const auto uvOf = [&](const std::string& arguments) {
    return json::parse(outputOf("translate --to reflection " + arguments))["stages"].back()["inputs"][0]["location"];
  };
  EXPECT_EQ(uvOf("a.frag"), 0);
  EXPECT_EQ(uvOf("--link a.frag a.vert"), 1);
  write("other.vert", "void main() {}");
  EXPECT_EQ(run("check --link other.vert a.frag").status, 1);
}

TEST_F(Refractc, ReflectionHasOffsetsAndRegisters) {
  write("b.frag",
        "#version 300 es\nuniform lowp sampler2D s, t;\nlayout(std140) uniform B { int i; lowp mat2 m; };\nvoid main() "
        "{ m; }");
  const json reflection = json::parse(outputOf("translate b.frag --to reflection"));
  EXPECT_EQ(reflection["samplers"][1]["hlsl"]["register"], "t1");
  EXPECT_EQ(reflection["uniformBlocks"][0], json::parse(R"({
      "name": "B", "usedBy": ["fragment"], "layout": "std140", "size": 48,
      "vulkan": {"set": 0, "binding": 2}, "hlsl": {"register": "b2"},
      "members": [{"name": "i", "type": "int", "precision": "mediump", "usedBy": ["fragment"], "offset": 0},
                  {"name": "m", "type": "mat2", "precision": "lowp", "usedBy": ["fragment"], "offset": 16,
                   "matrixStride": 16, "rowMajor": false}]})"));
}

TEST_F(Refractc, TakesMacrosFoldersLimitsAndWarningModes) {
  write("lib/h.glsl", "#if A != 1 || B != 2 || !defined GL_ES\n#error\n#endif\n");
  write("b.vert", "#include <h.glsl>\nvoid main() { float a[gl_MaxVertexAttribs]; a[16] = 0.0; }");
  EXPECT_EQ(outputOf("check -DA -D B=2 -Ilib --limit max-vertex-attribs=17 b.vert"), "");
  EXPECT_EQ(run("check -DA -D B=2 -I lib b.vert").status, 1);
  EXPECT_THAT(outputOf("limits"), HasSubstr("max-draw-buffers=8\n"));
  EXPECT_THAT(outputOf("features"), HasSubstr("coherent-fetch=on\n"));

  write("w.vert", "#extension GL_none : enable\nvoid main() {}");
  EXPECT_THAT(run("check w.vert").err, HasSubstr("warning"));
  EXPECT_EQ(outputOf("check -w w.vert"), "");
  EXPECT_EQ(run("check -Werror w.vert").status, 1);
}

TEST_F(Refractc, JsonDiagnosticsAreOneArray) {
  EXPECT_EQ(run("check a.frag --diagnostics json").err, "[]\n");
  const json messages = json::parse(run("check bad.frag none.frag --diagnostics json").err);
  ASSERT_EQ(messages.size(), 2U);
  EXPECT_EQ(messages[0]["line"], 2);
  EXPECT_EQ(messages[1]["message"], "cannot read 'none.frag': No such file or directory");
}

TEST_F(Refractc, JobsChangeNeitherBytesNorOrder) {
  for (int i = 0; i < 40; ++i)
    write(fmt::format("many/{}.frag", i), std::string(i, '\n') + std::string(i % 3 == 0 ? kBroken : kFragment));
  const Result one = run("translate many/* --to hlsl --out-dir one");
  const Result four = run("translate many/* --to hlsl --out-dir four --jobs 4");
  EXPECT_EQ(four.status, 1);
  EXPECT_EQ(four.err, one.err);
  for (int i = 0; i < 40; ++i) {
    EXPECT_EQ(exists(fmt::format("four/{}.frag.hlsl", i)), i % 3 != 0);
    EXPECT_EQ(read(fmt::format("four/{}.frag.hlsl", i)), read(fmt::format("one/{}.frag.hlsl", i)));
  }
}

TEST_F(Refractc, PassesAreListed) {
  EXPECT_THAT(outputOf("passes"), HasSubstr("rewrite-derivatives"));
  EXPECT_THAT(outputOf("passes --to essl"), Not(HasSubstr("rewrite-derivatives")));
  std::map<std::string, json> steps;
  for (const json& step : json::parse(outputOf("passes a.frag --to spirv --json --disable rewrite-derivatives")))
    steps[step["name"]] = step;
  EXPECT_EQ(steps.size(), json::parse(outputOf("passes --to spirv --json")).size());
  EXPECT_EQ(steps["separate-declarations"]["changed"], true);
  EXPECT_EQ(steps["rewrite-derivatives"]["ran"], false);
  EXPECT_EQ(steps["rewrite-derivatives"]["reason"], "switched off");
}

TEST_F(Refractc, PassesShowSnapshots) {
  write("b.vert", "void main() { vec2 a, b; gl_Position = vec4(a * b, b); }");
  const std::string command = "passes -w b.vert --to essl --after ";
  const std::string after = outputOf(command + "separate-declarations");
  EXPECT_THAT(after, HasSubstr(" vec2 a;\n"));
  EXPECT_THAT(outputOf(command + "all"), HasSubstr("// ---- after separate-declarations: changed\n" + after));
  const std::string diff = outputOf(command + "separate-declarations --diff");
  EXPECT_THAT(diff, testing::ContainsRegex("\n-[a-z ]* vec2 a, b;\n\\+[a-z ]* vec2 a;\n"));
  EXPECT_THAT(outputOf(command + "all --diff"), HasSubstr(diff));
  EXPECT_THAT(outputOf(command + "separate-declarations --tree"), HasSubstr("Binary *"));
  EXPECT_EQ(run("passes bad.frag --to essl").status, 1);
}

}  // namespace
}  // namespace refract::test
