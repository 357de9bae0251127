// What the translator's knowledge adds to an editor: completions, explanations and the way to a definition.

#include <QHelpEvent>
#include <QToolTip>
#include <algorithm>

#include "core/inspect/links.h"
#include "core/language/language.h"
#include "views/common/widgets.h"
#include "views/editor/editor.h"

namespace refract::views {
namespace {

// Completions or else signatures, as Scintilla takes them.
struct Help {
  long typed = 0;
  std::string names;
  std::string signatures;
};

Help helpAt(const Analysis& analysis, std::uint32_t offset, char after) {
  constexpr long kShortestUnasked = 3;
  constexpr std::size_t kMostSignatures = 4;
  const language::Assistant assistant(analysis.translation, analysis.shaderAt(offset));
  language::Completions found = assistant.complete(offset);
  // `smoothstep` is likelier than `smooth`.
  std::ranges::stable_partition(found.items, [](const auto& item) { return item.kind != language::NameKind::Keyword; });
  const std::string_view word = analysis.translation->sources.textOf(found.replaces);
  Help help;
  help.typed = static_cast<long>(offset) - found.replaces.begin;

  // Unasked, the list keeps out of the way of short words, and of Enter after a whole one.
  const bool isWhole = std::ranges::count(found.items, word, &language::Completion::name) > 0;
  const bool isBeingTyped =
      found.replaces.end == offset && (after == '.' || help.typed >= kShortestUnasked) && !isWhole;
  if (after == 0 || isBeingTyped)
    for (const language::Completion& item : found.items) help.names += (help.names.empty() ? "" : " ") + item.name;
  if (!help.names.empty() || (after != '(' && after != ',' && after != ' ')) return help;

  const std::vector<std::string> signatures = assistant.signatures(offset).signatures;
  for (const std::string& signature : std::span(signatures).first(std::min(signatures.size(), kMostSignatures)))
    help.signatures += (help.signatures.empty() ? "" : "\n") + signature;
  return help;
}

}  // namespace

std::uint32_t Editor::caretOffset() const {
  const SourceFile* source = analysedFile();
  return source ? source->base + send(SCI_GETCURRENTPOS) : 0;
}

Span Editor::spanAtCaret() const {
  const std::uint32_t offset = caretOffset();
  const Node* node =
      offset == 0 ? nullptr : nodeAt(*analysis_->translation->shaders[analysis_->shaderAt(offset)].tree, offset);
  return node && !node->holds(NodeKind::Block) ? node->span : Span();
}

void Editor::showLink(Span source) {
  unmark(Linked);
  const SourceFile* file = source.known() ? analysedFile() : nullptr;
  if (!file || !file->span().contains(source)) return;
  mark(Linked, source.begin - file->base, source.end - file->base);
  bringIntoView(source.begin - file->base);
}

void Editor::complete() {
  wantHelpAfter(0);
  offerHelp();
}

void Editor::wantHelpAfter(int character) {
  helpCaret_ = character < 128 ? send(SCI_GETCURRENTPOS) : -1;
  helpAfter_ = static_cast<char>(character);
}

void Editor::offerHelp() {
  const std::uint32_t offset = helpCaret_ == send(SCI_GETCURRENTPOS) ? caretOffset() : 0;
  if (offset == 0) return;
  helpCaret_ = -1;
  oracle_.run([analysis = analysis_, offset, after = helpAfter_] { return helpAt(*analysis, offset, after); },
              [this, offset](const Help& help) {
                if (caretOffset() != offset || !hasFocus()) return;
                send(SCI_AUTOCCANCEL);
                send(SCI_CALLTIPCANCEL);
                if (!help.names.empty()) send(SCI_AUTOCSHOW, help.typed, help.names.c_str());
                if (!help.signatures.empty()) send(SCI_CALLTIPSHOW, send(SCI_GETCURRENTPOS), help.signatures.c_str());
              });
}

void Editor::explain(long position, QPoint at) {
  const SourceFile* source = position < 0 ? nullptr : analysedFile();
  if (!source) {
    QToolTip::hideText();
    return;
  }
  oracle_.run(
      [analysis = analysis_, offset = static_cast<std::uint32_t>(source->base + position)] {
        QStringList lines;
        for (const Diagnostic& diagnostic : analysis->diagnostics) {
          // An empty span is underlined just before its place.
          const std::uint32_t begin = diagnostic.span.begin - (diagnostic.span.begin == diagnostic.span.end ? 1 : 0);
          if (begin <= offset && offset < diagnostic.span.end) lines += plainTip(toQt(diagnostic.message));
        }
        if (const auto hover = language::Assistant(analysis->translation, analysis->shaderAt(offset)).hover(offset))
          lines += "<pre>" + toQt(hover->text).toHtmlEscaped() + "</pre>";
        return lines.join("");
      },
      [this, at](const QString& tip) { QToolTip::showText(at, tip, viewport()); });
}

bool Editor::viewportEvent(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return CodeView::viewportEvent(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  explain(send(SCI_CHARPOSITIONFROMPOINTCLOSE, help->x(), help->y()), help->globalPos());
  return true;
}

void Editor::mouseReleaseEvent(QMouseEvent* event) {
  CodeView::mouseReleaseEvent(event);
  if (event->button() == Qt::LeftButton && event->modifiers() == Qt::ControlModifier && !hasSelectedText())
    Q_EMIT definitionWanted();
}

}  // namespace refract::views
