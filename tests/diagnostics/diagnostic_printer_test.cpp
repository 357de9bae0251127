#include "core/translate/diagnostic_printer.h"

#include <gtest/gtest.h>

#include "core/front/preprocessor.h"

namespace refract {
namespace {

Span spanOf(const SourceFile& file, std::string_view part) {
  const auto begin = file.base + static_cast<std::uint32_t>(file.text.find(part));
  return {begin, begin + static_cast<std::uint32_t>(part.size())};
}

// An error at the first `part` of `text`.
std::string printed(const std::string& text, std::string_view part, const std::string& message = "wrong") {
  SourceSet sources;
  const SourceFile& file = sources.add("a b.frag", text);
  return DiagnosticPrinter(sources).text({Severity::Error, spanOf(file, part), message, {}, {}});
}

TEST(DiagnosticText, ShowsTheLineAndTheRange) {
  const std::string expected =
      "a b.frag:2:5: error: wrong\n"
      "    2 | x = bad;\n"
      "      |     ^~~\n";
  EXPECT_EQ(printed("\nx = bad;\n", "bad"), expected);
  EXPECT_EQ(printed("\xEF\xBB\xBF\r\nx = bad;\r\ny", "bad"), expected);
  EXPECT_EQ(printed("f(a,\n  b)", "a,\n  b"), "a b.frag:1:3: error: wrong\n    1 | f(a,\n      |   ^~\n");
  EXPECT_EQ(printed("", ""), "a b.frag:1:1: error: wrong\n    1 | \n      | ^\n");
}

TEST(DiagnosticText, KeepsTheCaretUnderTabsAndWideCharacters) {
  EXPECT_EQ(printed("\tx\tbad", "bad"), "a b.frag:1:4: error: wrong\n    1 |     x   bad\n      |         ^~~\n");
  EXPECT_EQ(printed("/*é一*/bad", "bad"), "a b.frag:1:7: error: wrong\n    1 | /*é一*/bad\n      |        ^~~\n");
}

TEST(DiagnosticText, SpellsOutWhatWouldSteerTheTerminal) {
  EXPECT_EQ(printed("\x1B[2J\xFF\xC2\x9B x", "x", "a\nb\x1B"),
            "a b.frag:1:8: error: a<U+000A>b<U+001B>\n"
            "    1 | <U+001B>[2J<FF><U+009B> x\n"
            "      |                         ^\n");
}

TEST(DiagnosticText, ShowsOnlyPartOfAVeryLongLine) {
  const std::string filler(100'000, '.');
  EXPECT_EQ(printed(filler + "bad" + filler, "bad"),
            fmt::format("a b.frag:1:100001: error: wrong\n    1 | {:.>63}bad{:.>100}\n      | {:63}^~~\n", "", "", ""));
}

TEST(DiagnosticText, LeadsThroughMacrosAndIncludes) {
  SourceSet sources;
  Arena arena;
  Diagnostics diagnostics;
  FrontOptions options;
  options.readFile = [](const std::string&) { return "A"; };
  const SourceFile& file = sources.add("main.frag", "#define B $\n#define A B\n#include \"lib.h\"\n");
  front::preprocess(file, sources, options, arena, diagnostics);
  EXPECT_EQ(printDiagnostics(diagnostics.take(), sources), R"(lib.h:1:1: error: '$' is only allowed in comments
    1 | A
      | ^
main.frag:2:9: note: in the expansion of macro 'A'
    2 | #define A B
      |         ^
main.frag:1:9: note: which also expands macro 'B'
    1 | #define B $
      |         ^
main.frag:3:10: note: 'lib.h' is included here
    3 | #include "lib.h"
      |          ^~~~~~~
)");
}

TEST(DiagnosticPrinter, GivesFixesAndNotesInBothForms) {
  SourceSet sources;
  const SourceFile& file = sources.add("a.frag", "é = 1");
  Diagnostic diagnostic{Severity::Warning, spanOf(file, "1"), "\"odd\" \xFF", {}, {}};
  diagnostic.note({}, "why").fix("end it", file.span().after(), ";\n");

  DiagnosticPrinter printer(sources);
  EXPECT_EQ(printer.text(diagnostic), R"(a.frag:1:5: warning: "odd" <FF>
    1 | é = 1
      |     ^
      = fix: end it: ;
      = note: why
)");
  EXPECT_EQ(printer.json(diagnostic),
            R"({"path":"a.frag","line":1,"column":5,"endLine":1,"endColumn":6,"message":"\"odd\" \ufffd",)"
            R"("severity":"warning","notes":[{"message":"why"}],"fixes":[{"label":"end it","edits":[)"
            R"({"path":"a.frag","line":1,"column":6,"endLine":1,"endColumn":6,"text":";\n"}]}]})");
}

}  // namespace
}  // namespace refract
