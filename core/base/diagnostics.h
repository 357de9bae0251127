#pragma once

#include <fmt/core.h>

#include <cstddef>
#include <string>
#include <vector>

#include "core/base/span.h"

namespace refract {

enum class Severity : std::uint8_t { Warning, Error };

struct Note {
  Span span;  // may be unknown
  std::string message;
};

struct TextEdit {
  Span span;  // empty to insert
  std::string text;
};

// A repair that a tool may apply without asking further.
struct Fix {
  std::string label;
  std::vector<TextEdit> edits;
};

struct Diagnostic {
  Severity severity = Severity::Error;
  Span span;
  std::string message;
  std::vector<Note> notes;
  std::vector<Fix> fixes;

  Diagnostic& note(Span where, std::string text);
  Diagnostic& fix(std::string label, Span where, std::string replacement);
};

// Collects messages. A returned reference is for adding notes and fixes, and lasts until the next report.
class Diagnostics {
public:
  // Of errors, and separately of warnings. One last error says that more were left out.
  static constexpr std::size_t kLimit = 100;

  template <class... Args>
  Diagnostic& error(Span span, fmt::format_string<Args...> format, Args&&... args) {
    return report(Severity::Error, span, format, fmt::make_format_args(args...));
  }
  template <class... Args>
  Diagnostic& warning(Span span, fmt::format_string<Args...> format, Args&&... args) {
    return report(Severity::Warning, span, format, fmt::make_format_args(args...));
  }

  std::size_t errorCount() const { return errorCount_; }
  bool hasErrors() const { return errorCount_ > 0; }
  bool full() const { return errorCount_ > kLimit; }
  // Takes back the errors reported since errorCount() was `count`.
  void retractErrorsTo(std::size_t count);
  // Moves the messages out, in the order of the text.
  std::vector<Diagnostic> take();

private:
  Diagnostic& report(Severity severity, Span span, fmt::string_view format, fmt::format_args args);

  std::vector<Diagnostic> kept_;
  Diagnostic dropped_;
  std::size_t errorCount_ = 0;
  std::size_t warningCount_ = 0;
};

bool hasErrors(const std::vector<Diagnostic>& diagnostics);

}  // namespace refract
