#include "views/panels/linked_view.h"

#include "core/inspect/links.h"

namespace refract::views {

LinkedView::LinkedView(Syntax syntax) : CodeView(syntax) {
  connect(this, &LinkedView::cursorPositionChanged, this, [this] {
    if (hasFocus()) Q_EMIT sourceChosen(sourceAt(map_, send(SCI_GETCURRENTPOS)));
  });
}

void LinkedView::showOutput(const TextOutput& output) {
  setBytes(output.text);
  map_ = output.map;
  showLink(link_);
}

void LinkedView::showLink(Span source) {
  link_ = source;
  unmark(Linked);
  const std::vector<Mapping> stretches = stretchesFrom(map_, source);
  for (const Mapping& stretch : stretches) mark(Linked, stretch.begin, stretch.end);
  if (!stretches.empty() && !hasFocus()) bringIntoView(stretches.front().begin);
}

}  // namespace refract::views
