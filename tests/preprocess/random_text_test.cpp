// Random texts, with the C++ compiler's preprocessor as the oracle where the two languages agree.
#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>

#include "preprocessed.h"
#include "tests/support/corpus.h"

namespace refract::test {
namespace {

class Generator {
public:
  std::string pick(std::initializer_list<const char*> words) { return words.begin()[below(words.size())]; }
  std::size_t below(std::size_t count) { return random_() % count; }

  std::string words(std::size_t most) {
    std::string text;
    for (std::size_t i = below(most + 1); i > 0; --i)
      text += pick({"A", "B", "F", "G", "H", "x", "y", "x", "(", ")", "(", ")", ",", "F(x)", "G(A, y)", "H()"}) + ' ';
    return text;
  }

  std::string macroProgram() {
    std::string text = "#undef A\n#undef B\n#undef F\n#undef G\n#undef H\n";
    for (const char* head : {"A", "B", "F(x)", "G(x, y)", "H()"})
      text += fmt::format("#define {} {}\n", head, words(4));
    return text + words(10) + ";\n";
  }

  // Small enough that 32 bits and 64 give the same.
  std::string expression(int depth) {
    if (depth == 0) return pick({"0", "1", "2", "3", "07", "0xA", "defined A", "defined(Z)"});
    if (below(5) == 0) return pick({"-", "+", "~", "!"}) + " (" + expression(depth - 1) + ")";
    const std::string left = expression(depth - 1);
    const std::string op = pick(
        {"+", "-", "*", "/", "%", "<", ">", "<=", ">=", "==", "!=", "&", "^", "|", "&&", "||", ">> 1 &", "<< 2 |"});
    return fmt::format("{} {} {}", left, op, expression(depth - 1));
  }

private:
  std::mt19937 random_{2};
};

void expectSameAsCompiler(const std::vector<std::string>& candidates) {
  std::vector<std::string> programs;
  std::ranges::copy_if(candidates, std::back_inserter(programs),
                       [](const std::string& text) { return Preprocessed(text).diagnostics.empty(); });
  ASSERT_GT(programs.size(), candidates.size() / 4);

  const std::string path = fmt::format("{}refract_preprocess_{}.cpp", testing::TempDir(), getpid());
  std::string all;
  for (const std::string& program : programs) all += program;
  std::ofstream(path) << all;
  ASSERT_EQ(std::system(fmt::format("'{0}' -E -P -w '{1}' -o '{1}.i'", REFRACT_CXX_COMPILER, path).c_str()), 0);
  const std::string theirs = Preprocessed(readFile(path + ".i")).tokens();
  std::filesystem::remove(path);
  std::filesystem::remove(path + ".i");

  std::size_t begin = 0;
  for (const std::string& program : programs) {
    const std::size_t end = theirs.find(';', begin) + 1;
    ASSERT_EQ(Preprocessed(program).tokens(), theirs.substr(begin, end - begin)) << program;
    begin = end + 1;
  }
}

TEST(RandomText, MacrosExpandAsInCpp) {
  Generator generator;
  std::vector<std::string> programs(6000);
  for (std::string& program : programs) program = generator.macroProgram();
  expectSameAsCompiler(programs);
}

TEST(RandomText, ConditionsHoldAsInCpp) {
  Generator generator;
  std::vector<std::string> programs(2000);
  for (std::string& program : programs)
    program = fmt::format("#define A\n#if ({0}) & 1\nodd\n#elif {0}\neven\n#endif\n;\n", generator.expression(3));
  expectSameAsCompiler(programs);
}

TEST(RandomText, AnythingGivesTokensAndMessagesWithinTheFile) {
  Generator generator;
  for (int round = 0; round < 5000; ++round) {
    std::string text;
    for (int i = 0; i < 30; ++i)
      text += generator.pick({"\n#define ",  "\n#if ",    "\n#else", "\n#elif ", "\n#endif", "\n#line ", "\n#include ",
                              "\n#version ", "\n#undef ", "\n#",     "defined",  "__LINE__", "F",        "F(",
                              "x",           "(",         ")",       ",",        " ",        "\n",       "\r",
                              "\\\n",        "\\",        "/*",      "*/",       "//",       "1",        ".",
                              "\"",          "<",         "\xC3"});
    const Preprocessed result(text);
    for (const front::Token& token : result.shader.tokens) {
      ASSERT_TRUE(token.span.begin <= token.span.end && result.file.span().contains(token.span)) << text;
      ASSERT_LT(token.kind, front::TokenKind::Hash) << text;
    }
    for (const Diagnostic& each : result.diagnostics)
      ASSERT_TRUE(each.span.begin <= each.span.end && result.file.span().contains(each.span)) << text;
  }
}

}  // namespace
}  // namespace refract::test
