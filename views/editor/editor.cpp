#include "views/editor/editor.h"

#include <Qsci/qscicommandset.h>

#include <QFileInfo>
#include <algorithm>
#include <ranges>

#include "views/common/widgets.h"

namespace refract::views {

Editor::Editor(TextFile file) : CodeView(Syntax::Glsl), file_(std::move(file)) {
  setAccessibleName(tr("Shader text"));
  setReadOnly(false);
  setBytes(file_.text());
  send(SCI_SETUNDOCOLLECTION, 1);
  send(SCI_SETSAVEPOINT);
  setCaretLineVisible(true);
  setCaretWidth(2);
  setBraceMatching(SloppyBraceMatch);
  setAutoIndent(true);
  setBackspaceUnindents(true);
  SendScintilla(SCI_SETPROPERTY, "fold", "1");
  SendScintilla(SCI_SETPROPERTY, "fold.compact", "0");
  setFolding(PlainFoldStyle);
  for (const long marker : {SC_MARKNUM_FOLDER, SC_MARKNUM_FOLDEROPEN})
    send(SCI_MARKERDEFINE, marker, marker == SC_MARKNUM_FOLDER ? SC_MARK_ARROW : SC_MARK_ARROWDOWN);
  applyTheme();
  standardCommands()->find(QsciCommand::WordPartLeft)->setKey(0);  // Ctrl+/ is for comments
  adoptConventions();
  connect(this, &Editor::SCN_CHARADDED, this, &Editor::indentAfter);
  connect(this, &Editor::SCN_CHARADDED, this, &Editor::wantHelpAfter);
  send(SCI_AUTOCSETMAXHEIGHT, 10);
  send(SCI_AUTOCSETIGNORECASE, 1);
  send(SCI_AUTOCSETORDER, SC_ORDER_CUSTOM);
}

bool Editor::saveTo(const QString& path, QString& problem) {
  if (!file_.write(path, bytes(), problem)) return false;
  send(SCI_SETSAVEPOINT);
  return true;
}

void Editor::adopt(TextFile file, std::string_view text) {
  // Only what differs is replaced, so that the caret and the scroll position stay.
  const auto become = [this](std::string_view wanted) {
    const std::string_view now = bytes();
    const long head = std::ranges::mismatch(now, wanted).in1 - now.begin();
    const long tail =
        std::mismatch(now.rbegin(), now.rend() - head, wanted.rbegin(), wanted.rend() - head).first - now.rbegin();
    if (now != wanted)
      replaceRange(head, length() - tail, QByteArray(wanted.data() + head, std::ssize(wanted) - head - tail));
  };
  const std::string copy(text);
  file_ = std::move(file);
  beginUndoAction();
  become(file_.text());
  endUndoAction();
  send(SCI_SETSAVEPOINT);
  beginUndoAction();
  become(copy);
  endUndoAction();
  adoptConventions();
}

bool Editor::isCalled(const QString& path) const {
  if (path == file_.path) return true;
  const QString canonical = file_.isOnDisk() ? QFileInfo(path).canonicalFilePath() : QString();
  return !canonical.isEmpty() && canonical == QFileInfo(file_.path).canonicalFilePath();
}

// New lines end and are indented as the file's own are.
void Editor::adoptConventions() {
  const std::string_view text = bytes();
  const std::size_t ending = text.find_first_of("\r\n");
  if (ending == std::string_view::npos || text[ending] == '\n')
    setEolMode(EolUnix);
  else
    setEolMode(text.substr(ending).starts_with("\r\n") ? EolWindows : EolMac);

  const std::size_t firstBody = text.find('\n', text.find('{'));
  const std::string_view body = firstBody == std::string_view::npos ? "" : text.substr(firstBody + 1);
  setIndentationsUseTabs(body.starts_with('\t'));
  setIndentationWidth(body.find_first_not_of(' ') == 2 ? 2 : 4);
}

void Editor::indentAfter(int character) {
  if (character != '\n' && character != '}') return;
  const long caret = send(SCI_GETCURRENTPOS);
  const int line = static_cast<int>(send(SCI_LINEFROMPOSITION, caret));
  if (character == '\n' && text(line - 1).trimmed().endsWith('{')) {
    setIndentation(line, indentation(line - 1) + indentationWidth());
    send(SCI_GOTOPOS, send(SCI_GETLINEINDENTPOSITION, line));
  } else if (character == '}' && send(SCI_GETLINEINDENTPOSITION, line) == caret - 1) {
    // Braces match only within one style.
    send(SCI_COLOURISE, send(SCI_POSITIONFROMLINE, send(SCI_LINEFROMPOSITION, send(SCI_GETENDSTYLED))), caret);
    const long opening = send(SCI_BRACEMATCH, caret - 1);
    if (opening >= 0) setIndentation(line, indentation(static_cast<int>(send(SCI_LINEFROMPOSITION, opening))));
  }
}

const SourceFile* Editor::analysedFile() const {
  if (!analysis_) return nullptr;
  const SourceSet& sources = analysis_->translation->sources;
  for (const SourceFile* source = sources.fileAt(1); source; source = sources.fileAt(source->span().end + 1))
    if (source->text == bytes() && isCalled(toQt(source->path))) return source;
  return nullptr;
}

void Editor::present(AnalysisPtr analysis) {
  analysis_ = std::move(analysis);
  for (const Indicator indicator : {ErrorSquiggle, WarningSquiggle, Dimmed, Linked}) unmark(indicator);
  const SourceFile* source = analysedFile();
  if (!source) return;
  offerHelp();

  for (const Diagnostic& diagnostic : analysis_->diagnostics) {
    if (!source->span().contains(diagnostic.span)) continue;
    squiggle(diagnostic.severity == Severity::Error ? ErrorSquiggle : WarningSquiggle,
             diagnostic.span.begin - source->base, diagnostic.span.end - source->base);
  }
  for (const TranslatedShader& shader : analysis_->translation->shaders)
    for (const Span range : shader.inactiveRanges)
      if (source->span().contains(range)) mark(Dimmed, range.begin - source->base, range.end - source->base);
}

void Editor::squiggle(Indicator indicator, long begin, long end) {
  // Something is missing there, which shows best under the last visible character before it.
  if (begin == end) {
    const std::size_t visible = bytes().substr(0, begin).find_last_not_of(" \t\r\n");
    end = visible == std::string_view::npos ? send(SCI_POSITIONAFTER, 0) : static_cast<long>(visible) + 1;
    begin = send(SCI_POSITIONBEFORE, end);
  }
  mark(indicator, begin, end);
}

void Editor::select(long begin, long end) {
  send(SCI_ENSUREVISIBLEENFORCEPOLICY, send(SCI_LINEFROMPOSITION, begin));
  send(SCI_SETSEL, end, begin);
}

void Editor::toggleComment() {
  const long start = send(SCI_GETSELECTIONSTART);
  const long firstLine = send(SCI_LINEFROMPOSITION, start);
  const long lastLine = send(SCI_LINEFROMPOSITION, std::max(start, send(SCI_GETSELECTIONEND) - 1));
  std::vector<long> starts;  // of the text of each line that has any, the last first
  for (long line = lastLine; line >= firstLine; --line)
    if (const long at = send(SCI_GETLINEINDENTPOSITION, line); at < send(SCI_GETLINEENDPOSITION, line))
      starts.push_back(at);
  const bool commented = std::ranges::all_of(starts, [this](long at) { return bytes().substr(at).starts_with("//"); });
  long column = std::numeric_limits<long>::max();
  for (const long at : starts) column = std::min(column, send(SCI_GETCOLUMN, at));

  beginUndoAction();
  for (const long at : starts) {
    const long inColumn = send(SCI_FINDCOLUMN, send(SCI_LINEFROMPOSITION, at), column);
    if (commented)
      replaceRange(at, at + (send(SCI_GETCHARAT, at + 2) == ' ' ? 3 : 2), "");
    else
      replaceRange(inColumn, inColumn, "// ");
  }
  endUndoAction();
}

void Editor::apply(std::vector<TextEdit> edits, const SourceFile& source) {
  std::ranges::stable_sort(edits, {}, [](const TextEdit& edit) { return edit.span.begin; });
  beginUndoAction();
  for (const TextEdit& edit : edits | std::views::reverse) {
    QByteArray replacement = QByteArray::fromStdString(edit.text).replace("\r\n", "\n");
    if (eolMode() != EolUnix) replacement.replace('\n', eolMode() == EolWindows ? "\r\n" : "\r");
    replaceRange(edit.span.begin - source.base, edit.span.end - source.base, replacement);
  }
  endUndoAction();
}

}  // namespace refract::views
