#pragma once

#include <gtest/gtest.h>

#include <QAbstractItemView>
#include <QAction>
#include <QDockWidget>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTest>
#include <functional>

#include "views/editor/editor_tabs.h"
#include "views/main_window.h"

inline void PrintTo(const QString& text, std::ostream* out) { *out << '"' << text.toStdString() << '"'; }
inline void PrintTo(const QByteArray& bytes, std::ostream* out) { *out << testing::PrintToString(bytes.toStdString()); }

// Runs the event loop until the condition holds; the test ends if it never does.
#define WAIT_FOR(...) ASSERT_TRUE(QTest::qWaitFor([&] { return bool(__VA_ARGS__); }, 30'000)) << #__VA_ARGS__ << state()

namespace refract::views {

inline constexpr const char* kRed =
    "precision mediump float;\nvoid main() {\n  gl_FragColor = vec4(1.0, 0.0, 0.0, 1.0);\n}\n";

// The real window, with settings and files of its own.
class Window : public testing::Test {
protected:
  Window();
  ~Window() override;

  void start(const QStringList& files = {});
  void startWith(const QByteArray& fragmentShader) { start({write("shader.frag", fragmentShader)}); }

  QString path(const QString& name) const { return folder.filePath(name); }
  QString write(const QString& name, const QByteArray& bytes) const;
  QByteArray read(const QString& name) const;

  // By object name or accessible name, in the named dock or anywhere.
  template <class W>
  W* find(const QString& name = {}, const QString& dock = {}) const {
    const QObject* within = dock.isEmpty() ? window.get() : window->findChild<QObject*>(dock);
    for (QObject* child : within->findChildren<QObject*>())
      if (auto* found = dynamic_cast<W*>(child))
        if (name.isEmpty() || child->objectName() == name || child->property("accessibleName") == name) return found;
    return nullptr;
  }
  Editor* editor() const { return find<EditorTabs>()->current(); }
  QString label(const QString& name, const QString& dock = {}) const;  // empty while it is hidden
  QString code(const QString& dock) const { return find<CodeView>({}, dock)->text(); }
  QImage picture() const;
  QRgb centre() const;
  std::string state() const;  // for the message of a failure

  // Chooses an item of a menu by its text.
  void command(const QString& text) const;
  // Selects the first occurrence and types over it.
  void retype(std::string_view old, const QString& typed) const;
  // The first visible row, at any level, that holds the text.
  static QModelIndex rowWith(const QAbstractItemView* view, const QString& text);
  static void click(QAbstractItemView* view, const QModelIndex& index);

  // These wait for the dialog that the next command opens.
  void willAnswer(QMessageBox::StandardButton button);
  void willEnter(const QString& text);  // a file's path, or a name

  QTemporaryDir folder;
  RendererOptions renderer{.device = {}, .validate = true, .driverProgram = REFRACT_DRIVER};
  std::unique_ptr<MainWindow> window;
  QStringList questions;

private:
  void serveDialog();

  QList<std::function<void(QWidget*)>> answers_;
  QTimer dialogWatch_;
};

}  // namespace refract::views
