#include <gmock/gmock.h>

#include <random>

#include "tests/support/corpus.h"

namespace refract::test {
namespace {

using testing::HasSubstr;

std::string repeated(std::string_view piece, int count) {
  std::string text;
  for (int i = 0; i < count; ++i) text += piece;
  return text;
}

// Runs everything that a keystroke can set off, and gives the first error.
std::string translateWholly(ShaderSource shader) {
  Options options;
  options.targets = {Target::Essl, Target::Hlsl, Target::Spirv};
  const auto result = translate({std::move(shader)}, options);
  const TranslatedShader& translated = result->shaders[0];
  EXPECT_NE(translated.tree, nullptr);
  for (const Diagnostic& diagnostic : result->diagnostics) {
    EXPECT_NE(result->sources.fileAt(diagnostic.span.begin), nullptr) << diagnostic.message;
    if (diagnostic.severity == Severity::Error) return diagnostic.message;
  }
  for (const Target target : options.targets) {
    if (!translated.run(target).result()) continue;
    EXPECT_FALSE(target == Target::Spirv ? result->spirv(translated).words.empty()
                                         : result->text(translated, target).text.empty());
  }
  return {};
}

std::string translateMain(const std::string& body, const std::string& before = {}) {
  return translateWholly({"a.frag", "#version 310 es\nprecision highp float;\nuniform float u;\nout vec4 color;\n" +
                                        before + "void main() {\n" + body + "\n}\n"});
}

constexpr int kTerms = 5000;

TEST(LongChains, AreOrdinaryCode) {
  EXPECT_EQ(translateMain("color.x = u" + repeated(" + u", kTerms) + ";"), "");
  EXPECT_EQ(translateMain("color.x = " + repeated("u > 1.0 ? 2.0 : ", kTerms) + "u;"), "");
  EXPECT_EQ(translateMain("color.x = (" + repeated("color.y++, ", kTerms) + "u);"), "");
  EXPECT_EQ(translateMain("if (" + repeated("color.y++ > u || ", kTerms) + "false) discard;"), "");
  EXPECT_EQ(translateMain(repeated("if (u > 1.0) color.x = 1.0; else ", kTerms) + "discard;"), "");
  EXPECT_EQ(translateMain("color = color" + repeated(".wzyx", kTerms) + ";"), "");
}

TEST(Limits, AreRefusedByName) {
  constexpr int kDeep = 20'000;
  EXPECT_THAT(translateMain("color.x = " + repeated("(", kDeep) + "u" + repeated(")", kDeep) + ";"),
              HasSubstr("nested more than"));
  EXPECT_THAT(translateMain("color.x = " + repeated("- ", kDeep) + "u;"), HasSubstr("nested more than"));
  EXPECT_THAT(translateMain(repeated("{", kDeep) + repeated("}", kDeep)), HasSubstr("nested more than"));
  EXPECT_THAT(translateMain(repeated("for (;;) ", kDeep) + "break;"), HasSubstr("nested more than"));
  EXPECT_THAT(translateMain("color.x = u" + repeated("+u", 100'001) + ";"), HasSubstr("chain of more than"));
  EXPECT_THAT(translateMain("float a[100000][100000];"), HasSubstr("too large"));
  EXPECT_THAT(translateMain("float a" + repeated("[1]", 65) + ";"), HasSubstr("64 dimensions"));

  std::string structs = "struct S0 { float a; };\n";
  std::string calls = "void f0() {}\n";
  for (int i = 1; i <= 2000; ++i) {
    if (i <= 40) structs += fmt::format("struct S{} {{ S{} a, b; }};\n", i, i - 1);
    calls += fmt::format("void f{}() {{ f{}(); }}\n", i, i - 1);
  }
  EXPECT_THAT(translateMain("", structs), HasSubstr("too large"));
  EXPECT_THAT(translateMain("f2000();", calls), HasSubstr("nested calls"));
}

TEST(Limits, KeepTheNumberOfErrorsDown) {
  const auto result = translate({{"a.vert", "void main() {\n" + repeated("gl_Position = 1;\n", 1000) + "}"}}, {});
  ASSERT_EQ(result->diagnostics.size(), Diagnostics::kLimit + 1);
  EXPECT_THAT(result->diagnostics.back().message, HasSubstr("the rest are not shown"));
}

// What typing produces: the start of a shader, or all of it but a few characters.
TEST(UnfinishedText, GivesATreeAndLocatedMessages) {
  std::mt19937 random(2027);
  std::set<std::filesystem::path> paths;
  for (const char* folder : {"resources/samples", "tests/front/cases"})
    for (const auto& entry : std::filesystem::recursive_directory_iterator(projectPath(folder)))
      if (entry.is_regular_file()) paths.insert(entry.path());
  for (const auto& path : paths) {
    const std::string text = readFile(path);
    for (int round = 0; round < 60; ++round) {
      const std::size_t at = random() % text.size();
      const std::size_t length = round % 3 == 0 ? std::string::npos : 1 + random() % 6;
      SCOPED_TRACE(fmt::format("{} without {} characters from {}", path.string(), length, at));
      translateWholly({path.filename(), std::string(text).erase(at, length)});
    }
  }
}

}  // namespace
}  // namespace refract::test
