// Each file in cases/ is a shader that says, in comments, what must be reported on each of its lines:
//
//   float x = 1;  // error: cannot initialise `1`  fix: float x = 1.0;
//
// After `error:` or `warning:` comes part of the message, then optionally the exact text marked, in backquotes, part of
// a `note:`, and the line as its `fix:` leaves it. Nothing else may be reported. A first comment `// spec: webgl` or
// `webgl2` sets the rules. A file in which every message has a fix must be clean once they are all applied.

#include <gmock/gmock.h>

#include <sstream>

#include "tests/support/corpus.h"

namespace refract::test {
namespace {

using testing::HasSubstr;

struct Expectation {
  std::uint32_t line = 0;
  Severity severity = Severity::Error;
  std::string message;
  std::string marked;
  std::string note;
  std::string fixed;
};

std::string trimmed(const std::string& text) {
  const std::size_t first = text.find_first_not_of(' ');
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(' ') - first + 1);
}

std::string cutTail(std::string& text, std::string_view marker) {
  const std::size_t at = text.find(marker);
  if (at == std::string::npos) return {};
  std::string tail = trimmed(text.substr(at + marker.size()));
  text.erase(at);
  return tail;
}

std::vector<Expectation> expectationsIn(const std::string& text) {
  std::vector<Expectation> found;
  std::istringstream lines(text);
  std::uint32_t number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    const bool isError = line.find("// error:") != std::string::npos;
    std::string rest = cutTail(line, isError ? "// error:" : "// warning:");
    if (rest.empty()) continue;
    Expectation& expected = found.emplace_back();
    expected.line = number;
    expected.severity = isError ? Severity::Error : Severity::Warning;
    expected.fixed = cutTail(rest, " fix:");
    expected.note = cutTail(rest, " note:");
    expected.marked = cutTail(rest, "`");
    if (!expected.marked.empty()) expected.marked.pop_back();
    expected.message = trimmed(rest);
  }
  return found;
}

std::string applied(const SourceFile& file, std::vector<TextEdit> edits) {
  std::ranges::stable_sort(edits, std::greater(), [](const TextEdit& edit) { return edit.span.begin; });
  std::string text = file.text;
  for (const TextEdit& edit : edits)
    text.replace(edit.span.begin - file.base, edit.span.end - edit.span.begin, edit.text);
  return text;
}

std::shared_ptr<const Translation> check(const std::filesystem::path& path, const std::string& text) {
  Options options;
  if (text.find("// spec: webgl") != std::string::npos)
    options.front.spec = text.find("// spec: webgl2") != std::string::npos ? Spec::WebGl2 : Spec::WebGl;
  return translate({{path.filename(), text}}, options);
}

void expectMatch(const Translation& result, const Diagnostic& actual, const Expectation& expected) {
  SCOPED_TRACE("line " + std::to_string(expected.line));
  EXPECT_EQ(actual.severity, expected.severity);
  EXPECT_THAT(actual.message, HasSubstr(expected.message));
  if (!expected.marked.empty()) {
    EXPECT_EQ(result.sources.textOf(actual.span), expected.marked);
  }
  if (!expected.note.empty()) {
    EXPECT_THAT(actual.notes, testing::Contains(testing::Field(&Note::message, HasSubstr(expected.note))));
  }
  if (expected.fixed.empty()) return;
  ASSERT_FALSE(actual.fixes.empty());
  // Cut off the comments, which hold the expected text too.
  std::istringstream lines(applied(*result.shaders[0].file, actual.fixes[0].edits));
  std::vector<std::string> code;
  for (std::string line; std::getline(lines, line);) code.push_back(trimmed(line.substr(0, line.find("//"))));
  EXPECT_THAT(code, testing::Contains(expected.fixed));
}

class DiagnosticCase : public testing::TestWithParam<std::filesystem::path> {};

TEST_P(DiagnosticCase, ReportsWhatItsCommentsSay) {
  const std::string text = readFile(GetParam());
  const auto result = check(GetParam(), text);
  const SourceFile& file = *result->shaders[0].file;
  const LineIndex lines(file);

  std::vector<Expectation> unmet = expectationsIn(text);
  std::vector<TextEdit> edits;
  bool allFixable = !result->diagnostics.empty();
  for (const Diagnostic& actual : result->diagnostics) {
    const std::uint32_t line = lines.lineAt(actual.span.begin);
    const auto expected = std::ranges::find(unmet, line, &Expectation::line);
    if (expected == unmet.end()) {
      ADD_FAILURE() << "line " << line << ": unexpected: " << actual.message;
      continue;
    }
    expectMatch(*result, actual, *expected);
    unmet.erase(expected);
    allFixable = allFixable && !actual.fixes.empty();
    if (allFixable) edits.insert(edits.end(), actual.fixes[0].edits.begin(), actual.fixes[0].edits.end());
  }
  for (const Expectation& expected : unmet)
    ADD_FAILURE() << "line " << expected.line << ": missing: " << expected.message;

  if (!allFixable) return;
  const auto repaired = check(GetParam(), applied(file, edits));
  for (const Diagnostic& left : repaired->diagnostics) ADD_FAILURE() << "after all fixes: " << left.message;
}

std::vector<std::filesystem::path> allCases() {
  const std::filesystem::directory_iterator folder(projectPath("tests/front/cases"));
  const std::set<std::filesystem::path> sorted(begin(folder), end(folder));
  return {sorted.begin(), sorted.end()};
}

INSTANTIATE_TEST_SUITE_P(Files, DiagnosticCase, testing::ValuesIn(allCases()),
                         [](const auto& info) { return info.param.stem().string(); });

}  // namespace
}  // namespace refract::test
