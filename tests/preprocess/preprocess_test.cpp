#include <gtest/gtest.h>

#include <map>

#include "preprocessed.h"

namespace refract::test {
namespace {

using namespace std::string_literals;

struct Example {
  std::string text;
  std::string expected;
  Spec spec = Spec::Gles;
};

FrontOptions under(Spec spec) {
  FrontOptions options;
  options.spec = spec;
  return options;
}

std::string withLineEnding(std::string_view text, std::string_view ending) {
  std::string result;
  for (const char& c : text) result += c == '\n' ? ending : std::string_view(&c, 1);
  return result;
}

std::string repeated(std::string_view text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}

// Each example must hold however its file was saved.
void expectTokens(std::initializer_list<Example> examples) {
  for (const Example& example : examples) {
    for (const std::string& text : {example.text, example.text + '\n', withLineEnding(example.text, "\r"),
                                    "\xEF\xBB\xBF" + withLineEnding(example.text, "\r\n")}) {
      const Preprocessed result(text, under(example.spec));
      EXPECT_EQ(result.tokens(), example.expected) << text;
      EXPECT_EQ(result.messages(), "") << text;
    }
  }
}

// `expected` is the start of the only message.
void expectMessage(std::initializer_list<Example> examples) {
  for (const Example& example : examples) {
    const Preprocessed result(example.text, under(example.spec));
    EXPECT_EQ(result.messages().substr(0, example.expected.size()), example.expected) << example.text.substr(0, 200);
    EXPECT_EQ(result.diagnostics.size(), 1U) << result.messages();
  }
}

std::string fixed(const std::string& text) {
  const Preprocessed result(text);
  std::vector<TextEdit> edits = result.diagnostics.at(0).fixes.at(0).edits;
  std::ranges::sort(edits, std::greater{}, [](const TextEdit& edit) { return edit.span.begin; });
  std::string repaired = text;
  for (const TextEdit& edit : edits)
    repaired.replace(edit.span.begin - result.file.base, edit.span.end - edit.span.begin, edit.text);
  return repaired;
}

FrontOptions withFiles(std::map<std::string, std::string> files) {
  FrontOptions options;
  options.readFile = [files = std::move(files)](const std::string& path) {
    return files.contains(path) ? std::optional(files.at(path)) : std::nullopt;
  };
  return options;
}

TEST(Lexer, TakesTheLongestToken) {
  expectTokens({
      {"a+++b<<=c>>=d^^e&&=f", "a ++ + b <<= c >>= d ^^ e && = f"},
      {"a===b!==c<=d", "a == = b != = c <= d"},
      {"1.5e-3f+.5-1.+0xE+1 v.x 12abc", "1.5e-3f + .5 - 1. + 0xE + 1 v . x 12abc"},
      {"", ""},
  });
}

TEST(Lexer, DropsCommentsWhateverTheyHold) {
  expectTokens({
      {"a/**/b/*/ */c/***/d//e\nf", "a b c d f"},
      {"a // \xC3\xA9 \xFF $ \" \0 b\nc /* \0 */ d"s, "a c d"},
      {"/* \n */ #define A /* \n */ 1\nA", "1"},
  });
}

TEST(Lexer, JoinsContinuedLines) {
  expectTokens({
      {"fo\\\no +\\\n= 1\\\n\\\n2", "foo += 12"},
      {"a // b \\\n c\nd /\\\n* e *\\\n/", "a d"},
      {"#def\\\nine A \\\n 1\nA __LINE__", "1 4"},
      {"a\\\n", "a"},
  });
  const Preprocessed result("\\\nab\\\ncd\\\n+e");
  EXPECT_EQ(result.sources.textOf(result.shader.tokens[0].span), "ab\\\ncd");
  EXPECT_EQ(result.sources.textOf(result.shader.tokens[1].span), "+");
}

TEST(Lexer, GivesEachWordOneIdentifier) {
  std::string words;
  for (int i = 0; i < 5000; ++i) words += fmt::format("w{} ", i);
  const Preprocessed result(words + words);
  for (std::size_t i = 0; i < 5000; ++i) {
    ASSERT_EQ(result.shader.tokens[i].identifier, result.shader.tokens[i + 5000].identifier);
    ASSERT_EQ(result.shader.tokens[i].text(), fmt::format("w{}", i));
  }
}

TEST(Lexer, NamesWhatIsWrong) {
  expectMessage({
      {"a /* b", "[/*] this comment has no closing"},
      {"a = \"b\";", "[\"] GLSL ES has no strings"},
      {"f\xC3\xB6\xC3\xB6", "[\xC3\xB6\xC3\xB6] characters outside ASCII"},
      {"a\xC2\xA0= 1", "[\xC2\xA0] this is a no-break space"},
      {"a \\ \nb", "[\\] a '\\' that continues a line"},
      {"a # b", "[#] '#' can only start a directive"},
      {"a\0b"s, "[\0] the control character 0x00"s},
      {"\xFF\xFEv\0o\0"s, "[] this file is saved as UTF-16"},
      {"#define P(a) a##b\nP(c)", "[P(c)] GLSL ES has no '##'"},
      {std::string(257, 'a'), "[" + std::string(257, 'a') + "] this name is 257 characters long", Spec::WebGl},
      {std::string(1025, '1'), "[" + std::string(1025, '1') + "] this number is 1025 characters long"},
  });
  expectTokens({{std::string(256, 'a'), std::string(256, 'a'), Spec::WebGl}, {"#define A $ \xC3\xA9 ##\nb", "b"}});
}

TEST(Macros, Expand) {
  expectTokens({
      {"#define A B\n#define B A\nA B", "A B"},
      {"#define F(x) x\nF + F\n(1) F()", "F + 1"},
      {"#define F (x)\nF(1)", "( x ) ( 1 )"},
      {"#define F(a, b) b a\nF((1, 2), F(3, 4))", "4 3 ( 1 , 2 )"},
      {"#define F(a) a\nF(1\n#if 0\n2\n#else\n3\n#endif\n)", "1 3"},
      {"#define A 1\n#define A /**/ 1\n#undef A\n#define A 2\nA", "2"},
      {"#define F(__LINE__) __LINE__\nF(7)", "7"},
  });
}

TEST(Macros, PredefinedOnesFollowTheVersionAndTheSpec) {
  const std::string names = "__VERSION__ GL_ES GL_FRAGMENT_PRECISION_HIGH GL_EXT_frag_depth GL_OVR_multiview";
  expectTokens({
      {names, "100 1 1 1 GL_OVR_multiview"},
      {"#version 300 es\n" + names, "300 1 1 GL_EXT_frag_depth 1"},
      {"#version 300 es\n" + names, "300 1 1 GL_EXT_frag_depth GL_OVR_multiview", Spec::WebGl2},
      {"#define F(a) a __LINE__\nF(__LINE__\n) __FILE__", "2 3 0"},
      {"#line (2 + 3) (+7)\n\n__LINE__ __FILE__\n#line 1\n__LINE__ __FILE__", "6 7 1 7"},
  });
}

TEST(Macros, BodyTokensPointAtTheUseAndArgumentsAtThemselves) {
  const Preprocessed result("#define ONE 1\n#define ADD(x) x + ONE\nADD(y)");
  EXPECT_EQ(result.sources.textOf(result.shader.tokens[0].span), "y");
  EXPECT_EQ(result.sources.textOf(result.shader.tokens[2].span), "ADD(y)");
  const std::vector<MacroUse> uses = result.sources.macrosAt(result.shader.tokens[2].span);
  ASSERT_EQ(uses.size(), 2U);
  EXPECT_EQ(result.sources.textOf(uses[0].definition), "ADD");
  EXPECT_EQ(uses[1].name, "ONE");
}

TEST(Macros, ComeFromOptionsBeforeTheVersion) {
  FrontOptions options;
  options.defines = {{"A", "1 + 2"}, {"F(x)", "x\nx"}};
  const Preprocessed result("#version 300 es\nF(A)", options);
  EXPECT_EQ(result.tokens() + result.messages(), "1 + 2 1 + 2");
}

TEST(Macros, MistakesAreNamed) {
  expectMessage({
      {"#define A 1+2\n#define A 1 +2", "[A] macro 'A' is already defined differently"},
      {"#define F(a) a\nF(1, 2)", "[F(1, 2)] macro 'F' takes 1 argument, not 2"},
      {"#define F(a) a\nF(1", "[F] the arguments of macro 'F' have no closing"},
      {"#define F(a, a)", "[a] this macro already has a parameter"},
      {"#define F(a b)", "[b] expected ',' or ')'"},
      {"#define GL_A", "[GL_A] macro names that start with 'GL_'"},
      {"#define A__B", "warning [A__B] macro names that contain '__'"},
      {"#define __LINE__ 1", "[__LINE__] '__LINE__' is predefined"},
      {"#undef GL_ES", "[GL_ES] 'GL_ES' is predefined"},
      {"#define defined", "[defined] 'defined' cannot be"},
      {"#defin A", "[#defin] unknown directive"},
      {"#error it's  \"off\" // why", "[#error it's  \"off\"] #error it's  \"off\""},
  });
}

TEST(Macros, RunawayExpansionIsRefused) {
  std::string doubling = "#define M0\n";
  for (int i = 1; i <= 60; ++i) doubling += fmt::format("#define M{0} M{1} M{1}\n", i, i - 1);
  expectMessage({
      {doubling + "M60 M60", "[M60] the macros of this shader expand to more than"},
      {"#if " + repeated("(", 100'000) + "\n#endif", "[(] this expression is nested more than"},
  });
  for (const char* body : {"x", "x x"}) {
    const Preprocessed nested(fmt::format("#define F(x) {}\n{}1{}", body, repeated("F(", 300), repeated(")", 300)));
    EXPECT_TRUE(nested.shader.incomplete);
    EXPECT_EQ(nested.diagnostics.size(), 1U);
  }
}

TEST(Conditionals, ChooseOneGroup) {
  expectTokens({
      {"#if 0\na\n#elif 1\nb\n#elif 1 / 0\nc\n#else\nd\n#endif", "b"},
      {"#if 0\n#if $\n#else junk\n#endif\n#bogus \"\n/*\n#else\n*/\n#endif\na", "a"},
      {"#if 0\na /*\n*/ #else\nb\n /**/ # else\nc\n#endif", "c"},
      {"#if 1 || X\na\n#endif\n#if 0 && 1 / 0\nb\n#endif", "a"},
      {"#define D defined(D)\n#if D && !defined E && defined GL_ES && !defined GL_X\na\n#endif", "a"},
      {"#if 0x7FFFFFFF + 1 < 0 && 0x80000000 / -1 < 0 && 010 == 8u\na\n#endif", "a"},
  });
}

TEST(Conditionals, RecordInactiveLines) {
  const Preprocessed result("#if 0 // no\na\n#elif 0\nb\n  #else\nc\n#endif\n#if 0\n#endif\n");
  ASSERT_EQ(result.shader.inactiveRanges.size(), 1U);
  EXPECT_EQ(result.sources.textOf(result.shader.inactiveRanges[0]), "a\n#elif 0\nb\n");
}

TEST(Conditionals, MistakesAreNamed) {
  expectMessage({
      {"#if A\n#endif", "[A] 'A' is not a defined macro"},
      {"#if 1.0\n#endif", "[1.0] #if takes only integers"},
      {"#if 09\n#endif", "[09] #if takes only integers"},
      {"#if 4294967296\n#endif", "[4294967296] '4294967296' does not fit"},
      {"#if 1 % 0\n#endif", "[%] division by zero"},
      {"#if 1 << 32\n#endif", "[<<] cannot shift by 32"},
      {"#if 1 ? 2 : 3\n#endif", "[? 2 : 3] unexpected '?'"},
      {"#if (1\n#endif", "[] expected ')'"},
      {"#if defined\n#endif", "[defined] expected the name of a macro"},
      {"#define D defined(D)\n#if D\n#endif", "[D] WebGL does not allow", Spec::WebGl2},
      {"#ifdef A\n", "[#ifdef A] this conditional has no #endif"},
      {"#endif", "[#endif] #endif has no #if"},
      {"#if 0\n#else\n#elif 1\n#endif", "[#elif 1] #elif cannot follow #else"},
  });
}

TEST(Version, MustComeFirst) {
  expectTokens({{"// a\n\n#version 100\n__VERSION__", "100"}, {" #  version 320 es // a\n__VERSION__", "320"}});
  expectMessage({
      {"\n#version 300 es", "[#version 300 es] #version must be on the very first line"},
      {"#\n#version 100", "[#version 100] #version must come before"},
      {"#version 100\n#version 100", "[#version 100] a shader can have only one"},
      {"#version 330 core", "[330 core] version 330 is desktop GLSL"},
      {"#version 301 es", "[301 es] expected one of the versions"},
      {"#version 310 es", "[310 es] WebGL 2 does not have GLSL ES 3.10", Spec::WebGl2},
  });
}

TEST(Version, FixesRepairTheText) {
  EXPECT_EQ(fixed("// a\n#version 300 es\nb"), "#version 300 es\n// a\nb");
  EXPECT_EQ(fixed("\r\n#version 300 es // a\r\nb"), "#version 300 es\r\n\r\n // a\r\nb");
  EXPECT_EQ(fixed("#version 300\n"), "#version 300 es\n");
  EXPECT_EQ(fixed("#version 100\na\n#extension all : warn\nb"), "#version 100\n#extension all : warn\na\nb");
  EXPECT_EQ(fixed("#extension EXT_frag_depth : enable"), "#extension GL_EXT_frag_depth : enable");
}

TEST(Extensions, TheLastDirectiveWins) {
  using enum Extension;
  const ExtensionState state = Preprocessed(
                                   "#version 310 es\n#extension GL_OES_gpu_shader5 : require\n"
                                   "#extension all : disable\n#extension GL_EXT_geometry_shader : warn\n"
                                   "#extension GL_EXT_texture_buffer : require\n")
                                   .shader.extensions;
  EXPECT_EQ(state.enabled, Extensions({ExtGeometryShader, ExtShaderIoBlocks, ExtTextureBuffer}));
  EXPECT_EQ(state.required, Extensions(ExtTextureBuffer));
  EXPECT_EQ(state.warned, Extensions(ExtGeometryShader));
  EXPECT_EQ(state.mentioned, Extensions({OesGpuShader5, ExtGeometryShader, ExtTextureBuffer}));
}

TEST(Extensions, MistakesAreNamed) {
  expectMessage({
      {"#extension GL_X : require", "[GL_X] extension 'GL_X' is not supported"},
      {"#extension GL_X : enable", "warning [GL_X] extension 'GL_X' is not supported"},
      {"#extension GL_OVR_multiview : require", "[GL_OVR_multiview] extension 'GL_OVR_multiview' needs GLSL ES 3.00"},
      {"#extension all : enable", "[enable] 'all' can only be"},
      {"#extension all : WARN", "[WARN] expected 'require'"},
      {"a\n#extension all : warn", "[#extension all : warn] #extension must come before"},
      {"a\n#extension all : warn", "warning [#extension all : warn] only WebGL 1", Spec::WebGl},
  });
}

TEST(Pragmas, AreReadWithoutMacros) {
  const Preprocessed result(
      "#define all none\n#pragma STDGL invariant(all)\n#pragma shader_stage(tesseval)\n"
      "#pragma webgl_debug_shader_precision(off)\n#pragma \xC2\xA4 anything\n#pragma\n");
  EXPECT_TRUE(result.shader.invariantAll.known());
  EXPECT_EQ(result.shader.stage, Stage::TessEvaluation);
  EXPECT_FALSE(result.shader.emulatePrecision);
  EXPECT_EQ(result.messages(), "");
}

TEST(Includes, SearchBesideTheIncluderAndThenTheFolders) {
  FrontOptions options = withFiles({{"shaders/a b.h", "near\n#include \"../lib/b.h\""},
                                    {"lib/a b.h", "far"},
                                    {"lib/b.h", "\xEF\xBB\xBF#pragma once\r\nb __LINE__"},
                                    {"lib/c.h", "#ifndef C\n#define C\n#include <c.h>\nc\n#endif"}});
  options.includeFolders = {"none", "lib"};
  const Preprocessed result("#include \"a b.h\"\n#include <b.h> // again\n#include <.//c.h>\n__LINE__", options);
  EXPECT_EQ(result.tokens() + result.messages(), "near b 2 c 4");
}

TEST(Includes, MistakesAreNamed) {
  const FrontOptions options = withFiles({{"shaders/loop.h", "#include \"loop.h\"\n#include \"loop.h\""},
                                          {"shaders/open.h", "#if 1"},
                                          {"shaders/empty.h", ""}});
  const auto messagesOf = [&](const std::string& text) { return Preprocessed(text, options).messages(); };
  EXPECT_EQ(messagesOf("#include <none.h>"), "[<none.h>] cannot find 'none.h' to include");
  EXPECT_EQ(messagesOf("#include \"open.h\""), "[#if 1] this conditional has no #endif");
  EXPECT_EQ(messagesOf("#include \"open.h"), "[\"] expected \"file\" or <file> after #include");
  EXPECT_EQ(messagesOf("#include \"loop.h\""),
            "[\"loop.h\"] 'shaders/loop.h' includes itself without end; give it '#pragma once' or an include guard");
  EXPECT_EQ(messagesOf(repeated("#include <empty.h>\n", 3000)),
            "[<empty.h>] a shader can include at most 2000 files, of 64 MiB in all");
  expectMessage({{"#include <a>", "[<a>] cannot include 'a'"}});
}

}  // namespace
}  // namespace refract::test
