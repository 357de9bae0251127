#include "window_fixture.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QTreeView>

#include "views/preview/picture_view.h"

namespace refract::views {

Window::Window() {
  QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("settings"));
  qputenv("XDG_DATA_HOME", path("data").toUtf8());
  QObject::connect(&dialogWatch_, &QTimer::timeout, [this] { serveDialog(); });
  dialogWatch_.start(5);
}

Window::~Window() { EXPECT_TRUE(answers_.isEmpty()) << "a dialog did not appear"; }

void Window::serveDialog() {
  QWidget* dialog = QApplication::activeModalWidget();
  if (!dialog) return;
  if (answers_.isEmpty()) {
    ADD_FAILURE() << "an unexpected dialog appeared: " << dialog->metaObject()->className();
    dialog->close();
    return;
  }
  answers_.takeFirst()(dialog);
}

void Window::willAnswer(QMessageBox::StandardButton button) {
  answers_ += [this, button](QWidget* dialog) {
    auto& box = dynamic_cast<QMessageBox&>(*dialog);
    questions += box.text();
    box.button(button)->click();
  };
}

void Window::willEnter(const QString& text) {
  answers_ += [text](QWidget* dialog) {
    dialog->findChild<QLineEdit*>(dialog->inherits("QFileDialog") ? "fileNameEdit" : QString())->setText(text);
    dynamic_cast<QDialog&>(*dialog).accept();
  };
}

void Window::start(const QStringList& files) {
  window.reset();
  Options options;
  options.dialect = Dialect::Auto;
  window = std::make_unique<MainWindow>(files, std::nullopt, options, renderer);
  window->resize(1366, 740);
  window->show();
  WAIT_FOR(!label("summary").isEmpty());
  window->activateWindow();
  ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
}

QString Window::write(const QString& name, const QByteArray& bytes) const {
  QString problem;
  EXPECT_TRUE(writeAtomically(path(name), bytes, problem)) << problem.toStdString();
  return path(name);
}

QByteArray Window::read(const QString& name) const {
  QFile file(path(name));
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString Window::label(const QString& name, const QString& dock) const {
  const auto* found = find<QLabel>(name, dock);
  return found->isVisible() ? found->text() : QString();
}

QImage Window::picture() const { return find<PictureView>()->image().copy(); }

QRgb Window::centre() const {
  const QImage& image = find<PictureView>()->image();
  return image.isNull() ? 0 : image.pixel(image.rect().center());
}

std::string Window::state() const {
  QStringList said;
  for (const QLabel* shown : window->findChildren<QLabel*>())
    if (shown->isVisible()) said += shown->text();
  const QAbstractItemModel* diagnostics = find<QTreeView>("Diagnostics")->model();
  for (int row = 0; row < diagnostics->rowCount(); ++row) said += diagnostics->index(row, 0).data().toString();
  return "\nThe window says:\n  " + said.join("\n  ").toStdString();
}

void Window::command(const QString& text) const {
  for (QAction* action : window->findChildren<QAction*>())
    if (action->text().remove('&') == text && !action->parent()->inherits("QDockWidget")) {
      action->trigger();
      return;
    }
  FAIL() << "there is no command " << text.toStdString();
}

void Window::retype(std::string_view old, const QString& typed) const {
  const std::size_t at = editor()->bytes().find(old);
  ASSERT_NE(at, std::string_view::npos) << old;
  editor()->select(static_cast<long>(at), static_cast<long>(at + old.size()));
  if (typed.isEmpty()) QTest::keyClick(editor(), Qt::Key_Delete);
  for (const QChar character : typed) QTest::keyClick(editor(), character == '\n' ? '\r' : character.toLatin1());
}

QModelIndex Window::rowWith(const QAbstractItemView* view, const QString& text) {
  const QAbstractItemModel* model = view->model();
  if (model->rowCount() == 0) return {};
  for (const QModelIndex& index :
       model->match(model->index(0, 0), Qt::DisplayRole, text, -1, Qt::MatchContains | Qt::MatchRecursive))
    if (!view->visualRect(index).isEmpty()) return index;
  return {};
}

void Window::click(QAbstractItemView* view, const QModelIndex& index) {
  view->scrollTo(index);
  QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
}

}  // namespace refract::views

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  qputenv("QT_QPA_PLATFORM", "offscreen");
  // The offscreen platform remarks on every window that it cannot raise or constrain.
  qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
    if (!message.startsWith("This plugin does not support")) std::cerr << message.toStdString() << '\n';
  });
  const QApplication application(argc, argv);
  QApplication::setOrganizationName("Refract");
  QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
  return RUN_ALL_TESTS();
}
