#include "views/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace refract::views {
namespace {

// clang-format off
const Theme kLight{
    .window = 0xf1f3f6, .base = 0xffffff, .border = 0xd3d8e0, .hover = 0xe2e6ed, .selection = 0xcfe0fb,
    .text = 0x1f2530, .dim = 0x687284, .accent = 0x2463d6,
    .error = 0xcc2936, .warning = 0x9a6400, .good = 0x1c7f45,
    .currentLine = 0xf4f7fc, .added = 0xddf5e3, .removed = 0xfde4e6, .caution = 0xfdf1d3,
    .keyword = 0x8a35c4, .type = 0x0b7285, .builtin = 0x2457c5, .number = 0xb3500e, .comment = 0x687284,
    .directive = 0xb02a72};
const Theme kDark{
    .window = 0x21252e, .base = 0x181b22, .border = 0x363c4a, .hover = 0x2f3542, .selection = 0x2b4470,
    .text = 0xd9dee8, .dim = 0x8791a5, .accent = 0x6ea8ff,
    .error = 0xff7a85, .warning = 0xf0bd5a, .good = 0x62d08f,
    .currentLine = 0x1f232c, .added = 0x1a3527, .removed = 0x3f2229, .caution = 0x3a311c,
    .keyword = 0xc79bff, .type = 0x5ccfd6, .builtin = 0x82b4ff, .number = 0xf5a971, .comment = 0x8791a5,
    .directive = 0xf28fc0};
// clang-format on

QByteArray resource(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QPalette paletteOf(const Theme& colours) {
  QPalette palette(colours.window, colours.window);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText, QPalette::HighlightedText}) {
    palette.setColor(role, colours.text);
    palette.setColor(QPalette::Disabled, role, colours.dim);
  }
  palette.setColor(QPalette::Base, colours.base);
  palette.setColor(QPalette::AlternateBase, colours.currentLine);
  palette.setColor(QPalette::ToolTipBase, colours.window);
  palette.setColor(QPalette::Highlight, colours.selection);
  palette.setColor(QPalette::PlaceholderText, colours.dim);
  palette.setColor(QPalette::Link, colours.accent);
  return palette;
}

QString styleSheetOf(const Theme& colours) {
  QString sheet = QString::fromUtf8(resource(":/style.qss"));
  const std::initializer_list<std::pair<const char*, QColor>> names{
      {"@window", colours.window},   {"@base", colours.base},           {"@border", colours.border},
      {"@hover", colours.hover},     {"@selection", colours.selection}, {"@text", colours.text},
      {"@dim", colours.dim},         {"@accent", colours.accent},       {"@added", colours.added},
      {"@removed", colours.removed}, {"@caution", colours.caution}};
  for (const auto& [name, colour] : names) sheet.replace(name, colour.name());
  return sheet;
}

class TintedIcon final : public QIconEngine {
public:
  TintedIcon(const char* name, QColor Theme::* colour) : path_(QString(":/icons/%1.svg").arg(name)), colour_(colour) {}

  QIconEngine* clone() const override { return new TintedIcon(*this); }

  void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
    const int side = std::min(rect.width(), rect.height());
    QRect square(0, 0, side, side);
    square.moveCenter(rect.center());
    painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
    const QString colour = (mode == QIcon::Disabled ? theme().border : theme().*colour_).name();
    const QString key = path_ + colour + QString::number(size.width());
    QPixmap result;
    if (QPixmapCache::find(key, &result)) return result;

    result = QPixmap(size);
    result.fill(Qt::transparent);
    QPainter painter(&result);
    QSvgRenderer(resource(path_).replace("currentColor", colour.toLatin1())).render(&painter);
    painter.end();
    QPixmapCache::insert(key, result);
    return result;
  }

private:
  QString path_;
  QColor Theme::* colour_;
};

}  // namespace

Themes& Themes::instance() {
  static Themes themes;
  return themes;
}

void Themes::apply(bool dark) {
  const bool styled = !qApp->styleSheet().isEmpty();
  if (styled && dark == dark_) return;
  dark_ = dark;
  if (!styled) QApplication::setStyle("Fusion");
  QApplication::setPalette(paletteOf(theme()));
  qApp->setStyleSheet(styleSheetOf(theme()));
  Q_EMIT changed();
}

const Theme& theme() { return Themes::instance().isDark() ? kDark : kLight; }

QIcon icon(const char* name, QColor Theme::* colour) { return QIcon(new TintedIcon(name, colour)); }

}  // namespace refract::views
