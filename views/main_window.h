#pragma once

#include <QMainWindow>
#include <QTimer>
#include <vector>

#include "core/render/renderer.h"
#include "views/common/analysis.h"
#include "views/common/worker.h"

class QLabel;

namespace refract::views {

class DiagnosticsPanel;
class EditorTabs;
class InputsPanel;
class PassesPanel;
class PreviewPanel;
class ShaderPanel;

// Has the editors' text translated, and hands each result to the panels.
class MainWindow final : public QMainWindow {
public:
  // It shows the first sample if no file opens.
  MainWindow(const QStringList& files, std::optional<Stage> stage, Options options, RendererOptions renderer);
  ~MainWindow() override;

protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

private:
  // main_window_docks.cpp
  void makeDocks();
  QDockWidget* addDock(const char* name, const QString& title, QWidget* panel);
  void arrangeDocks();
  void lockDocks(bool locked);
  // main_window_menus.cpp
  void makeFileMenu();
  void makeEditMenu();
  void makeShaderMenu();
  void makeViewMenu();

  void translateSoon() { translateTimer_.start(); }
  void translate();
  void present(const AnalysisPtr& analysis);
  void switchPass(const Pass* pass, bool on);
  void adoptOptions();
  void link(Span source);
  void followCaret();
  void showTitle();
  void showCaret();

  Options options_;
  EditorTabs* editors_;
  DiagnosticsPanel* diagnostics_;
  PreviewPanel* preview_;
  PassesPanel* passes_;
  InputsPanel* inputs_;
  std::vector<ShaderPanel*> shaderPanels_;
  std::vector<QDockWidget*> docks_;
  QLabel* verdict_;
  QLabel* switches_;
  QLabel* language_;
  QLabel* caret_;
  QTimer translateTimer_;  // makes one translation of all that happens in one turn of the event loop
  Worker translator_;
};

}  // namespace refract::views
