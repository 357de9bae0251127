#pragma once

#include <Qsci/qsciscintilla.h>

#include <string_view>

#include "views/editor/syntax.h"

namespace refract::views {

// Highlighted code in the theme's colours. It holds bytes, not characters, so positions are the translator's offsets
// and text that is not valid UTF-8 stays as it is.
class CodeView : public QsciScintilla {
public:
  enum Marker { AddedLine, RemovedLine, GapLine };
  enum Indicator { ErrorSquiggle = 8, WarningSquiggle, Dimmed, Linked, Found };

  static constexpr int kNumberMargin = 0;

  explicit CodeView(Syntax syntax);

  // Lasts until the text changes.
  std::string_view bytes() const;
  // Also when read-only. Keeps the scroll position and leaves nothing to undo.
  void setBytes(std::string_view text);

  void replaceRange(long begin, long end, const QByteArray& text);

  void mark(Indicator indicator, long begin, long end);
  void unmark(Indicator indicator);
  void bringIntoView(long position);  // leaves the caret alone

  long send(unsigned message, long first = 0, long second = 0) const {
    return SendScintilla(message, static_cast<unsigned long>(first), second);
  }
  long send(unsigned message, long first, const char* second) const {
    return SendScintilla(message, static_cast<uintptr_t>(first), second);
  }

protected:
  void applyTheme();

private:
  void fitLineNumbers();
  void styleSpirv(long end);
};

}  // namespace refract::views
