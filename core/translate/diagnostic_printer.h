#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/diagnostics.h"
#include "core/base/source.h"

namespace refract {

// A diagnostic's own notes, after those that lead to it through macros and includes.
std::vector<Note> allNotesOf(const Diagnostic& diagnostic, const SourceSet& sources);

class DiagnosticPrinter {
public:
  explicit DiagnosticPrinter(const SourceSet& sources, bool colored = false) : sources_(sources), colored_(colored) {}

  // `path:line:column: error: message`, the line with a caret range, the fixes, and the notes likewise.
  std::string text(const Diagnostic& diagnostic);
  // One object, on one line.
  std::string json(const Diagnostic& diagnostic);

private:
  struct Place {
    const SourceFile* file;
    Span span;  // cut at the end of the file
    LineColumn begin;
    LineColumn end;
    Span firstLine;
  };

  std::optional<Place> locate(Span span);
  std::string message(Span span, std::string_view kind, std::string_view color, std::string_view words);
  std::string excerpt(const Place& place) const;
  std::string painted(std::string_view color, std::string_view words) const;

  const SourceSet& sources_;
  bool colored_;
  std::map<const SourceFile*, LineIndex> lines_;
};

inline std::string_view nameOf(Severity severity) { return severity == Severity::Error ? "error" : "warning"; }

// The text of each, without colour.
std::string printDiagnostics(std::span<const Diagnostic> diagnostics, const SourceSet& sources);

}  // namespace refract
