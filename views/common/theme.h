#pragma once

#include <QColor>
#include <QIcon>
#include <QObject>

namespace refract::views {

struct Theme {
  QColor window, base, border, hover, selection;
  QColor text, dim, accent;
  QColor error, warning, good;
  QColor currentLine, added, removed, caution;  // backgrounds of text
  QColor keyword, type, builtin, number, comment, directive;
};

// Sets the look of the whole application, and tells those who paint with colours of their own.
class Themes final : public QObject {
  Q_OBJECT

public:
  static Themes& instance();

  void apply(bool dark);
  bool isDark() const { return dark_; }

Q_SIGNALS:
  void changed();

private:
  Themes() = default;

  bool dark_ = false;
};

const Theme& theme();

// One of resources/icons, in a colour of whichever theme is current when it is painted.
QIcon icon(const char* name, QColor Theme::* colour = &Theme::text);

}  // namespace refract::views
