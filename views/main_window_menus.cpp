// Every command of the window, with its key.

#include <QActionGroup>
#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QSettings>

#include "views/common/theme.h"
#include "views/editor/editor_tabs.h"
#include "views/editor/find_bar.h"
#include "views/main_window.h"
#include "views/panels/diagnostics_panel.h"
#include "views/preview/preview_panel.h"

namespace refract::views {
namespace {

QAction* add(QMenu* menu, const QString& text, const QKeySequence& key, const std::function<void()>& command) {
  QAction* action = menu->addAction(text);
  action->setShortcut(key);
  QObject::connect(action, &QAction::triggered, menu, command);
  return action;
}

// A check mark that is remembered from one start to the next.
void addSetting(QMenu* menu, const QString& text, const char* key, const std::function<void(bool)>& apply) {
  QAction* action = menu->addAction(text);
  action->setObjectName(key);
  action->setCheckable(true);
  action->setChecked(QSettings().value(key, true).toBool());
  apply(action->isChecked());
  QObject::connect(action, &QAction::toggled, menu, [key, apply](bool on) {
    QSettings().setValue(key, on);
    apply(on);
  });
}

}  // namespace

void MainWindow::makeFileMenu() {
  QMenu* menu = menuBar()->addMenu(tr("&File"));
  QAction* create = add(menu, tr("&New"), QKeySequence::New, [this] { editors_->openNew(); });
  QAction* open = add(menu, tr("&Open…"), QKeySequence::Open, [this] { editors_->askToOpen(); });
  QMenu* recent = menu->addMenu(tr("Open &Recent"));
  connect(menu, &QMenu::aboutToShow, recent, [this, recent] {
    recent->clear();
    for (const QString& path : EditorTabs::recentFiles())
      add(recent, plainTitle(path), {}, [this, path] { editors_->open({path}); });
    recent->setEnabled(!recent->isEmpty());
  });
  QMenu* samples = menu->addMenu(tr("Open Sa&mple"));
  for (const QString& name : EditorTabs::sampleNames())
    add(samples, name, {}, [this, name] { editors_->openSample(name); });
  menu->addSeparator();
  QAction* save = add(menu, tr("&Save"), QKeySequence::Save, [this] { editors_->save(editors_->current()); });
  add(menu, tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { editors_->saveAs(editors_->current()); });
  add(menu, tr("Re&vert"), {}, [this] { editors_->revert(editors_->current()); });
  menu->addSeparator();
  add(menu, tr("&Close"), Qt::CTRL | Qt::Key_W, [this] { editors_->closeTab(editors_->current()); });
  add(menu, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });

  create->setIcon(icon("new"));
  open->setIcon(icon("open"));
  save->setIcon(icon("save"));
  auto* buttons = new PanelBar;
  buttons->setObjectName("fileButtons");
  buttons->addActions({create, open, save});
  editors_->setButtons(buttons);
}

void MainWindow::makeEditMenu() {
  QMenu* menu = menuBar()->addMenu(tr("&Edit"));
  const auto addCommand = [&](const QString& text, const QKeySequence& key, unsigned message) {
    add(menu, text, key, [this, message] {
      const auto* focused = dynamic_cast<CodeView*>(QApplication::focusWidget());
      (focused ? focused : editors_->current())->send(message);
    });
  };
  addCommand(tr("&Undo"), QKeySequence::Undo, CodeView::SCI_UNDO);
  addCommand(tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, CodeView::SCI_REDO);
  menu->addSeparator();
  addCommand(tr("Cu&t"), QKeySequence::Cut, CodeView::SCI_CUT);
  addCommand(tr("&Copy"), QKeySequence::Copy, CodeView::SCI_COPY);
  addCommand(tr("&Paste"), QKeySequence::Paste, CodeView::SCI_PASTE);
  addCommand(tr("Select &All"), QKeySequence::SelectAll, CodeView::SCI_SELECTALL);
  menu->addSeparator();
  add(menu, tr("&Find…"), QKeySequence::Find, [this] { editors_->findBar()->start(false); });
  add(menu, tr("Find &Next"), Qt::Key_F3, [this] { editors_->findBar()->goToNext(1); });
  add(menu, tr("Find Pre&vious"), Qt::SHIFT | Qt::Key_F3, [this] { editors_->findBar()->goToNext(-1); });
  add(menu, tr("R&eplace…"), Qt::CTRL | Qt::Key_H, [this] { editors_->findBar()->start(true); });
  menu->addSeparator();
  add(menu, tr("Toggle Co&mment"), Qt::CTRL | Qt::Key_Slash, [this] { editors_->current()->toggleComment(); });
  add(menu, tr("Fold or Unfol&d All"), {}, [this] { editors_->current()->foldAll(); });
}

void MainWindow::makeShaderMenu() {
  QMenu* menu = menuBar()->addMenu(tr("&Shader"));
  add(menu, tr("&Complete Word"), Qt::CTRL | Qt::Key_Space, [this] { editors_->current()->complete(); });
  add(menu, tr("Go to &Definition"), Qt::Key_F12, [this] { editors_->goToDefinition(); });
  add(menu, tr("Rena&me…"), Qt::Key_F2, [this] { editors_->askToRename(); });
  menu->addSeparator();
  add(menu, tr("&Next Diagnostic"), Qt::Key_F8, [this] { diagnostics_->goToNext(1); });
  add(menu, tr("&Previous Diagnostic"), Qt::SHIFT | Qt::Key_F8, [this] { diagnostics_->goToNext(-1); });
  add(menu, tr("Apply Nearest &Fix"), Qt::CTRL | Qt::Key_Period, [this] {
    if (const std::uint32_t offset = editors_->current()->caretOffset()) diagnostics_->fixNearest(offset);
  });
  menu->addSeparator();

  auto* specs = new QActionGroup(this);
  const auto addSpec = [&](const QString& text, Spec spec) {
    QAction* action = specs->addAction(add(menu, text, {}, [this, spec] {
      options_.front.spec = spec;
      adoptOptions();
    }));
    action->setCheckable(true);
    action->setChecked(spec == options_.front.spec);
  };
  addSpec(tr("Rules of OpenGL &ES 3.2"), Spec::Gles);
  addSpec(tr("Rules of WebGL &1"), Spec::WebGl);
  addSpec(tr("Rules of WebGL &2"), Spec::WebGl2);
  menu->addSeparator();
  add(menu, tr("&Reset Pass Switches"), {}, [this] {
    options_.enabledPasses.clear();
    options_.disabledPasses.clear();
    adoptOptions();
  });

  menuBar()->addMenu(tr("&Preview"))->addActions(preview_->actions());
}

void MainWindow::makeViewMenu() {
  QMenu* menu = menuBar()->addMenu(tr("&View"));
  add(menu, tr("Editor"), Qt::ALT | Qt::Key_1, [this] { editors_->setFocus(); });
  for (int key = Qt::Key_2; QDockWidget * dock : docks_)
    add(menu, dock->windowTitle(), Qt::ALT | static_cast<Qt::Key>(key++), [dock] {
      dock->show();
      dock->raise();
      dock->widget()->setFocus();
    });
  menu->addSeparator();
  add(menu, tr("&Next Tab"), Qt::CTRL | Qt::Key_Tab, [this] { editors_->cycle(1); });
  add(menu, tr("&Previous Tab"), Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, [this] { editors_->cycle(-1); });
  menu->addSeparator();
  addSetting(menu, tr("&Dark Theme"), "darkTheme", [](bool dark) { Themes::instance().apply(dark); });
  addSetting(menu, tr("&Lock Layout"), "lockedLayout", [this](bool locked) { lockDocks(locked); });
  add(menu, tr("&Reset Layout"), {}, [this] { arrangeDocks(); });
}

}  // namespace refract::views
