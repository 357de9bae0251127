// The panels of the window, and where they start out.

#include <QDockWidget>
#include <QTabWidget>

#include "views/main_window.h"
#include "views/panels/diagnostics_panel.h"
#include "views/panels/inputs_panel.h"
#include "views/panels/output_panel.h"
#include "views/panels/passes_panel.h"
#include "views/preview/preview_panel.h"

namespace refract::views {

QDockWidget* MainWindow::addDock(const char* name, const QString& title, QWidget* panel) {
  auto* dock = new QDockWidget(title, this);
  dock->setObjectName(name);
  dock->setWidget(panel);
  return docks_.emplace_back(dock);
}

void MainWindow::makeDocks() {
  setDockNestingEnabled(true);
  setDocumentMode(true);
  setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
  setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

  // A dock behind another's tab still counts as visible; only this signal tells.
  const auto onScreen = &QDockWidget::visibilityChanged;
  const auto addShaderPanel = [&](const char* name, const QString& title, ShaderPanel* panel) {
    connect(addDock(name, title, panel), onScreen, panel, &ShaderPanel::setOnScreen);
    shaderPanels_.push_back(panel);
  };
  addDock("diagnostics", tr("Diagnostics"), diagnostics_);
  connect(addDock("preview", tr("Preview"), preview_), onScreen, &preview_->previewer(), &Previewer::setOnScreen);
  addShaderPanel("passes", tr("Passes"), passes_);
  addShaderPanel("essl", "ESSL", new OutputPanel(Target::Essl));
  addShaderPanel("hlsl", "HLSL", new OutputPanel(Target::Hlsl));
  addShaderPanel("spirv", "SPIR-V", new OutputPanel(Target::Spirv));
  connect(addDock("inputs", tr("Inputs"), inputs_), onScreen, inputs_, &InputsPanel::setOnScreen);
  arrangeDocks();
}

void MainWindow::arrangeDocks() {
  QDockWidget* const diagnostics = docks_[0];
  QDockWidget* const preview = docks_[1];
  QDockWidget* const passes = docks_[2];
  for (QDockWidget* dock : docks_) {
    dock->setFloating(false);
    addDockWidget(dock == diagnostics ? Qt::BottomDockWidgetArea : Qt::RightDockWidgetArea, dock);
    dock->show();
  }
  for (QDockWidget* dock : std::span(docks_).subspan(3)) tabifyDockWidget(passes, dock);
  passes->raise();
  resizeDocks({preview}, {width() * 52 / 100}, Qt::Horizontal);
  resizeDocks({diagnostics, preview, passes}, {height() / 6, height() * 44 / 100, height() * 48 / 100}, Qt::Vertical);
}

// Title bars are only for moving docks, and take room that a small screen lacks.
void MainWindow::lockDocks(bool locked) {
  for (QDockWidget* dock : docks_) {
    const std::unique_ptr<QWidget> old(dock->titleBarWidget());
    dock->setTitleBarWidget(locked && !dock->isFloating() ? new QWidget : nullptr);
  }
}

}  // namespace refract::views
