#include "core/translate/diagnostic_printer.h"

#include "core/translate/terminal_text.h"

namespace refract {
namespace {

constexpr std::size_t kMostMacroNotes = 4;
// Of a long line, in bytes.
constexpr std::size_t kShownLength = 160;
constexpr std::size_t kShownBefore = 60;

constexpr std::string_view kBold = "1";
constexpr std::string_view kRed = "1;31";
constexpr std::string_view kGreen = "1;32";
constexpr std::string_view kMagenta = "1;35";
constexpr std::string_view kCyan = "1;36";

std::size_t startOfCharacter(std::string_view text, std::size_t index) {
  const std::size_t earliest = index - std::min<std::size_t>(index, 3);
  while (index > earliest && index < text.size() && (text[index] & 0xC0) == 0x80) --index;
  return index;
}

// The label, and what is written if the label does not say.
std::string describe(const Fix& fix) {
  constexpr std::string_view kBlanks = " \t\r\n";
  std::string_view written = fix.edits.size() == 1 ? std::string_view(fix.edits[0].text) : "";
  written.remove_prefix(std::min(written.find_first_not_of(kBlanks), written.size()));
  written = written.substr(0, written.find_last_not_of(kBlanks) + 1);
  return fix.label.find(written) == std::string::npos ? fmt::format("{}: {}", fix.label, written) : fix.label;
}

}  // namespace

std::vector<Note> allNotesOf(const Diagnostic& diagnostic, const SourceSet& sources) {
  std::vector<Note> notes;
  for (const MacroUse& macro : sources.macrosAt(diagnostic.span)) {
    // A shader that needs a prelude is read twice, so its uses are recorded twice.
    const bool noted = std::ranges::count(notes, sources.textOf(macro.definition),
                                          [&](const Note& note) { return sources.textOf(note.span); }) != 0;
    if (!macro.definition.known() || noted || notes.size() == kMostMacroNotes) continue;
    notes.push_back({macro.definition, notes.empty() ? fmt::format("in the expansion of macro '{}'", macro.name)
                                                     : fmt::format("which also expands macro '{}'", macro.name)});
  }
  for (const SourceFile* file = sources.fileAt(diagnostic.span.begin); file && file->includedFrom.known();
       file = sources.fileAt(file->includedFrom.begin))
    notes.push_back({file->includedFrom, fmt::format("'{}' is included here", file->path)});
  notes.insert(notes.end(), diagnostic.notes.begin(), diagnostic.notes.end());
  return notes;
}

std::optional<DiagnosticPrinter::Place> DiagnosticPrinter::locate(Span span) {
  const SourceFile* file = sources_.fileAt(span.begin);
  if (!file) return std::nullopt;
  const LineIndex& lines = lines_.try_emplace(file, *file).first->second;
  span.end = std::clamp(span.end, span.begin, file->span().end);
  const LineColumn begin = lines.locate(span.begin);
  return Place{file, span, begin, lines.locate(span.end), lines.lineSpan(begin.line)};
}

std::string DiagnosticPrinter::text(const Diagnostic& diagnostic) {
  const std::string_view color = diagnostic.severity == Severity::Error ? kRed : kMagenta;
  std::string result = message(diagnostic.span, nameOf(diagnostic.severity), color, diagnostic.message);
  for (const Fix& fix : diagnostic.fixes) result += "      = " + message({}, "fix", kGreen, describe(fix));
  for (const Note& note : allNotesOf(diagnostic, sources_))
    result += (note.span.known() ? "" : "      = ") + message(note.span, "note", kCyan, note.message);
  return result;
}

std::string DiagnosticPrinter::message(Span span, std::string_view kind, std::string_view color,
                                       std::string_view words) {
  std::string heading = fmt::format("{}: {}\n", painted(color, kind), forTerminal(words));
  const std::optional<Place> place = locate(span);
  if (!place) return heading;
  const std::string position =
      fmt::format("{}:{}:{}:", forTerminal(place->file->path), place->begin.line, place->begin.column);
  return fmt::format("{} {}{}", painted(kBold, position), heading, excerpt(*place));
}

std::string DiagnosticPrinter::excerpt(const Place& place) const {
  const std::string_view line = sources_.textOf(place.firstLine);
  const std::size_t begin = std::min<std::size_t>(place.span.begin - place.firstLine.begin, line.size());
  const bool cutsStart = line.size() > kShownLength && begin > kShownBefore;
  const std::size_t first = cutsStart ? startOfCharacter(line, begin - kShownBefore) : 0;
  const std::size_t last = startOfCharacter(line, std::min(first + kShownLength, line.size()));
  const std::size_t end = std::clamp<std::size_t>(place.span.end - place.firstLine.begin, begin, last);

  TerminalText shown;
  if (cutsStart) shown.append("...");
  shown.append(line.substr(first, begin - first));
  const std::size_t indent = shown.width;
  shown.append(line.substr(begin, end - begin));
  const std::string carets = "^" + std::string(std::max(shown.width, indent + 1) - indent - 1, '~');
  shown.append(line.substr(end, last - end));
  if (last < line.size()) shown.append("...");

  const std::string number = fmt::format("{:5}", place.begin.line);
  return fmt::format("{} | {}\n{} | {}{}\n", number, shown.text, std::string(number.size(), ' '),
                     std::string(indent, ' '), painted(kGreen, carets));
}

std::string DiagnosticPrinter::painted(std::string_view color, std::string_view words) const {
  return colored_ ? fmt::format("\x1B[{}m{}\x1B[0m", color, words) : std::string(words);
}

std::string printDiagnostics(std::span<const Diagnostic> diagnostics, const SourceSet& sources) {
  DiagnosticPrinter printer(sources);
  std::string result;
  for (const Diagnostic& diagnostic : diagnostics) result += printer.text(diagnostic);
  return result;
}

}  // namespace refract
