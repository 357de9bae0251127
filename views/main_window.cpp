#include "views/main_window.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

#include "views/common/theme.h"
#include "views/common/wording.h"
#include "views/editor/editor_tabs.h"
#include "views/panels/diagnostics_panel.h"
#include "views/panels/inputs_panel.h"
#include "views/panels/passes_panel.h"
#include "views/preview/preview_panel.h"

namespace refract::views {
namespace {

constexpr const char* kFirstSample = "relief";
constexpr const char* kFirstSamplesPass = "rewrite-derivatives";

QString languageOf(const TranslatedShader& shader) {
  const QString dialect = shader.dialect.kind == Dialect::None ? QString() : toQt(titleOf(shader.dialect.kind)) + " · ";
  return dialect + QObject::tr("ESSL %1 %2 shader")
                       .arg(shader.tree->info->version / 100.0, 0, 'f', 2)
                       .arg(toQt(nameOf(shader.stage())));
}

}  // namespace

MainWindow::MainWindow(const QStringList& files, std::optional<Stage> stage, Options options, RendererOptions renderer)
    : options_(std::move(options)),
      editors_(new EditorTabs),
      diagnostics_(new DiagnosticsPanel),
      preview_(new PreviewPanel(std::move(renderer))),
      passes_(new PassesPanel),
      inputs_(new InputsPanel),
      verdict_(dimLabel()),
      switches_(dimLabel()),
      language_(dimLabel()),
      caret_(dimLabel()) {
  const QSettings settings;
  Themes::instance().apply(settings.value("darkTheme", true).toBool());
  setWindowIcon(icon("refract"));
  setAcceptDrops(true);
  setCentralWidget(editors_);
  verdict_->setObjectName("summary");
  switches_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  statusBar()->setSizeGripEnabled(false);
  statusBar()->addWidget(verdict_);
  statusBar()->addWidget(switches_, 1);
  statusBar()->addPermanentWidget(language_);
  statusBar()->addPermanentWidget(caret_);

  resize(QSize(1600, 1000).boundedTo(screen()->availableSize()));
  restoreGeometry(settings.value("geometry").toByteArray());
  makeDocks();
  restoreState(settings.value("docks").toByteArray());
  makeFileMenu();
  makeEditMenu();
  makeShaderMenu();
  makeViewMenu();

  translateTimer_.setSingleShot(true);
  connect(&translateTimer_, &QTimer::timeout, this, &MainWindow::translate);
  connect(editors_, &EditorTabs::programChanged, this, [this] {
    translator_.cancel();  // its spans no longer fit the text
    translateSoon();
  });
  connect(editors_, &EditorTabs::currentChanged, this, &MainWindow::showTitle);
  connect(editors_, &EditorTabs::caretMoved, this, &MainWindow::showCaret);
  connect(editors_, &EditorTabs::caretMoved, this, &MainWindow::followCaret);
  connect(diagnostics_, &DiagnosticsPanel::placeChosen, editors_, &EditorTabs::reveal);
  connect(diagnostics_, &DiagnosticsPanel::fixChosen, editors_, &EditorTabs::apply);
  connect(passes_, &PassesPanel::switchWanted, this, &MainWindow::switchPass);
  connect(inputs_, &InputsPanel::inputsChanged, &preview_->previewer(), &Previewer::setInputs);
  for (ShaderPanel* panel : shaderPanels_) connect(panel, &ShaderPanel::targetWanted, this, &MainWindow::translateSoon);
  for (ShaderPanel* panel : shaderPanels_)
    connect(panel, &ShaderPanel::sourceChosen, this, [this](Span source) {
      editors_->current()->showLink(source);
      link(source);
    });

  editors_->open(files, stage);
  if (!editors_->current()) {
    editors_->openSample(kFirstSample);
    passes_->choose(passNamed(kFirstSamplesPass));
  }
  adoptOptions();
  QTimer::singleShot(0, editors_, &EditorTabs::offerRecovery);
}

// The children outlive this part of the object, and signal as they go.
MainWindow::~MainWindow() {
  for (QObject* child : findChildren<QObject*>()) child->disconnect(this);
}

void MainWindow::translate() {
  Options options = options_;
  options.targets = {};
  for (const ShaderPanel* panel : shaderPanels_) options.targets |= panel->wantedTargets();
  translator_.run([text = editors_->programText(), options]() mutable { return analyse(std::move(text), options); },
                  [this](const AnalysisPtr& analysis) { present(analysis); });
}

void MainWindow::present(const AnalysisPtr& analysis) {
  const std::size_t shader = editors_->shownShader(*analysis);
  preview_->previewer().present(analysis);
  editors_->present(analysis);
  diagnostics_->present(analysis);
  inputs_->present(analysis);
  for (ShaderPanel* panel : shaderPanels_) panel->present(analysis, shader);
  followCaret();

  verdict_->setText(tr("%1 · translated in %2").arg(countOf(analysis->diagnostics), durationOf(analysis->time)));
  const qsizetype stages = analysis->shaderPaths.size();
  language_->setText(languageOf(analysis->translation->shaders[shader]) +
                     (stages > 1 ? tr(", one of %1 linked stages").arg(stages) : QString()));
}

void MainWindow::switchPass(const Pass* pass, bool on) {
  std::erase(options_.enabledPasses, pass->name);
  std::erase(options_.disabledPasses, pass->name);
  if (isSwitchedOn(*pass, options_) != on)
    (on ? options_.enabledPasses : options_.disabledPasses).emplace_back(pass->name);
  adoptOptions();
}

void MainWindow::adoptOptions() {
  // A switch holds for every shader, so it is on show even while the Passes panel is not.
  QStringList moved;
  for (const std::string& name : options_.disabledPasses) moved += tr("%1 is off").arg(toQt(name));
  for (const std::string& name : options_.enabledPasses) moved += tr("%1 is on").arg(toQt(name));
  switches_->setText(moved.join(" · "));
  passes_->showSwitches(options_);
  translateSoon();
}

void MainWindow::link(Span source) {
  for (ShaderPanel* panel : shaderPanels_) panel->link(source);
}

void MainWindow::followCaret() {
  editors_->current()->showLink({});
  link(editors_->current()->spanAtCaret());
}

void MainWindow::showTitle() {
  setWindowTitle(editors_->current()->file().name() + "[*] – Refract");
  setWindowModified(editors_->current()->isModified());
  showCaret();
}

void MainWindow::showCaret() {
  int line = 0;
  int column = 0;
  editors_->current()->getCursorPosition(&line, &column);
  caret_->setText(tr("Line %1, column %2").arg(line + 1).arg(column + 1));
}

void MainWindow::closeEvent(QCloseEvent* event) {
  event->setAccepted(editors_->mayCloseAll());
  QSettings settings;
  settings.setValue("geometry", saveGeometry());
  settings.setValue("docks", saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) { event->setAccepted(event->mimeData()->hasUrls()); }

void MainWindow::dropEvent(QDropEvent* event) {
  QStringList paths;
  for (const QUrl& url : event->mimeData()->urls())
    if (url.isLocalFile()) paths += url.toLocalFile();
  editors_->open(paths);
}

}  // namespace refract::views
