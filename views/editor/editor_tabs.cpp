#include "views/editor/editor_tabs.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>
#include <QUrl>
#include <algorithm>

#include "core/language/language.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/editor/find_bar.h"
#include "views/editor/siblings.h"

namespace refract::views {
namespace {

constexpr const char* kSamples = ":/samples";
constexpr const char* kTemplate = ":/samples/new/template.frag";
constexpr const char* kShaderFilter =
    "Shaders (*.frag *.vert *.comp *.geom *.tesc *.tese *.glsl *.fs *.vs);;All files (*)";

TextFile embedded(const QString& path, const QString& name) {
  QString problem;
  return {name, TextFile::read(path, problem).value().stored};
}

void rememberAsRecent(const QString& path) {
  constexpr int kRemembered = 10;
  QStringList paths = QStringList(path) + EditorTabs::recentFiles();
  paths.removeDuplicates();
  QSettings().setValue("recentFiles", paths.mid(0, kRemembered));
}

int ask(QWidget* parent, const QString& question, QMessageBox::StandardButtons buttons,
        QMessageBox::StandardButton safest) {
  QMessageBox box(QMessageBox::Warning, "Refract", question, buttons, parent);
  box.setTextFormat(Qt::PlainText);
  box.setDefaultButton(safest);
  return box.exec();
}

}  // namespace

EditorTabs::EditorTabs() : tabs_(new QTabWidget), findBar_(new FindBar), notice_(new Notice("fileNotice")) {
  tabs_->setDocumentMode(true);
  tabs_->setMovable(true);
  stackIn(this, {tabs_, findBar_, notice_});
  connect(tabs_, &QTabWidget::currentChanged, this, &EditorTabs::followCurrent);
  connect(this, &EditorTabs::programChanged, &drafts_, &Drafts::keepSoon);
  connect(this, &EditorTabs::currentChanged, &drafts_, &Drafts::keepSoon);
  connect(&watch_, &FileWatch::changed, this, &EditorTabs::reloadChanged);
  connect(&drafts_, &Drafts::failed, this, [this](const QString& problem) { notice_->say(problem, Tone::Warning); });
}

std::vector<Editor*> EditorTabs::editors() const {
  std::vector<Editor*> all(tabs_->count());
  for (int i = 0; i < tabs_->count(); ++i) all[i] = static_cast<Editor*>(tabs_->widget(i));
  return all;
}

Editor* EditorTabs::current() const { return static_cast<Editor*>(tabs_->currentWidget()); }

void EditorTabs::setButtons(QWidget* buttons) { tabs_->setCornerWidget(buttons); }

Editor* EditorTabs::find(const QString& path) const {
  for (Editor* editor : editors())
    if (editor->isCalled(path)) return editor;
  return nullptr;
}

Editor* EditorTabs::add(TextFile file) {
  auto* editor = new Editor(std::move(file));
  editor->program = programNamedBy(editor->file().path);
  const int index = tabs_->addTab(editor, {});
  retitle(editor);

  auto* close = new QToolButton;
  close->setIcon(icon("close", &Theme::dim));
  close->setToolTip(tr("Close"));
  close->setFixedSize(18, 18);
  close->setFocusPolicy(Qt::NoFocus);
  tabs_->tabBar()->setTabButton(index, QTabBar::RightSide, close);

  connect(close, &QToolButton::clicked, editor, [this, editor] { closeTab(editor); });
  connect(editor, &Editor::modificationChanged, this, [this, editor] { retitle(editor); });
  connect(editor, &Editor::textChanged, this, &EditorTabs::programChanged);
  connect(editor, &Editor::cursorPositionChanged, this, &EditorTabs::caretMoved);
  connect(editor, &Editor::definitionWanted, this, &EditorTabs::goToDefinition);
  connect(editor, &Editor::SCN_URIDROPPED, this, [this](const QUrl& url) { open({url.toLocalFile()}); });
  return editor;
}

void EditorTabs::retitle(Editor* editor) {
  const int index = tabs_->indexOf(editor);
  tabs_->setTabText(index, plainTitle(editor->file().name()) + (editor->isModified() ? " •" : ""));
  tabs_->setTabToolTip(index, plainTip(editor->file().isOnDisk() ? editor->file().path : tr("Not saved yet")));
  if (editor == current()) Q_EMIT currentChanged();
}

void EditorTabs::activate(Editor* editor) {
  tabs_->setCurrentWidget(editor);
  editor->setFocus();
}

void EditorTabs::followCurrent() {
  Editor* editor = current();
  if (!editor) return;
  setFocusProxy(editor);
  findBar_->setEditor(editor);
  const auto isEditor = [&](const QString& path) { return editor->isCalled(path); };
  if (!lead_ || !analysis_ || std::ranges::none_of(analysis_->includedPaths, isEditor)) lead_ = editor;
  Q_EMIT programChanged();
  Q_EMIT currentChanged();
}

void EditorTabs::cycle(int step) {
  activate(editors()[(tabs_->currentIndex() + tabs_->count() + step) % tabs_->count()]);
}

Editor* EditorTabs::openOne(const QString& path) {
  if (Editor* editor = find(absolutePath(path))) return editor;
  QString problem;
  if (std::optional<TextFile> file = TextFile::read(path, problem)) return add(std::move(*file));
  notice_->say(problem, Tone::Error);
  return nullptr;
}

void EditorTabs::open(const QStringList& paths, std::optional<Stage> stage) {
  notice_->say({});
  const bool together = areDistinctStages(paths);
  Editor* last = nullptr;
  for (const QString& path : paths) {
    if (!together && !stage && !find(absolutePath(path)))
      for (const QString& sibling : siblingsOf(path)) openOne(sibling);
    Editor* editor = openOne(path);
    if (!editor) continue;
    if (together) editor->program = paths.join('\n');
    if (stage) editor->stage = stage;
    rememberAsRecent(editor->file().path);
    last = editor;
  }
  if (!last) return;
  activate(last);
  Q_EMIT programChanged();
}

void EditorTabs::askToOpen() {
  const QString folder = current()->file().isOnDisk() ? QFileInfo(current()->file().path).path() : QString();
  open(QFileDialog::getOpenFileNames(this, tr("Open Shaders"), folder, kShaderFilter));
}

QStringList EditorTabs::sampleNames() {
  QStringList names;
  for (const QFileInfo& file : QDir(kSamples).entryInfoList({"*.frag"})) names += file.baseName();
  return names;
}

QStringList EditorTabs::recentFiles() { return QSettings().value("recentFiles").toStringList(); }

void EditorTabs::openSample(const QString& name) {
  // In reverse, so that the fragment shader comes last and is the one on show.
  for (const QFileInfo& file : QDir(kSamples).entryInfoList({name + ".*"}, QDir::Files, QDir::Name | QDir::Reversed)) {
    Editor* editor = find(file.fileName());
    activate(editor ? editor : add(embedded(file.filePath(), file.fileName())));
  }
}

void EditorTabs::openNew() {
  const auto nameOf = [](int number) { return QString("untitled-%1.frag").arg(number); };
  int number = 1;
  while (find(nameOf(number))) ++number;
  activate(add(embedded(kTemplate, nameOf(number))));
}

bool EditorTabs::write(Editor* editor, const QString& path) {
  QString problem;
  const bool saved = editor->saveTo(path, problem);
  notice_->say(problem, Tone::Error);
  return saved;
}

bool EditorTabs::save(Editor* editor) {
  const TextFile& file = editor->file();
  if (!file.isOnDisk()) return saveAs(editor);
  QString problem;
  const std::optional<TextFile> onDisk = TextFile::read(file.path, problem);
  if (onDisk ? onDisk->stored != file.stored : QFileInfo::exists(file.path)) {
    const QString question = tr("Another program has changed %1. Overwrite its changes?").arg(file.name());
    if (ask(this, question, QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Yes)
      return false;
  }
  return write(editor, file.path);
}

bool EditorTabs::saveAs(Editor* editor) {
  const QString oldPath = editor->file().path;
  const QString path = QFileDialog::getSaveFileName(this, tr("Save As"), oldPath, kShaderFilter);
  if (path.isEmpty()) return false;
  if (const Editor* other = find(path); other && other != editor) {
    notice_->say(tr("Cannot save as %1: it is open in another tab.").arg(path), Tone::Error);
    return false;
  }
  if (!write(editor, path)) return false;
  rememberAsRecent(editor->file().path);

  // Under a new name it stays with its other stages, if it has any and is still the same stage.
  const auto stages = std::ranges::count(editors(), editor->program, &Editor::program);
  if (stages == 1 || graphicsStageOf(path) != graphicsStageOf(oldPath)) editor->program = editor->file().path;
  if (stages == 1) editor->program = programNamedBy(editor->file().path);
  retitle(editor);
  Q_EMIT programChanged();
  return true;
}

void EditorTabs::revert(Editor* editor) {
  const TextFile file = editor->file().newerOnDisk().value_or(editor->file());
  editor->adopt(file, file.text());
  notice_->say({});
}

void EditorTabs::reloadChanged() {
  for (Editor* editor : editors()) {
    const std::optional<TextFile> newer = editor->file().newerOnDisk();
    if (!newer) continue;
    if (!editor->isModified() || editor->bytes() == newer->text())
      editor->adopt(*newer, newer->text());
    else
      notice_->say(tr("Another program has changed %1. Save to keep your text, or choose File > Revert to take theirs.")
                       .arg(newer->name()),
                   Tone::Warning);
  }
  if (analysis_ && !analysis_->includedPaths.isEmpty()) Q_EMIT programChanged();
}

bool EditorTabs::mayClose(Editor* editor) {
  if (!editor->isModified()) return true;
  activate(editor);
  const int answer = ask(this, tr("Save the changes to %1?").arg(editor->file().name()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
  return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(editor));
}

bool EditorTabs::mayCloseAll() {
  if (!std::ranges::all_of(editors(), [this](Editor* editor) { return mayClose(editor); })) return false;
  drafts_.drop();
  return true;
}

std::vector<Draft> EditorTabs::unsavedTexts() const {
  std::vector<Draft> drafts;
  for (const Editor* editor : editors())
    if (editor->isModified()) drafts.push_back({editor->file(), QByteArrayView(editor->bytes()).toByteArray()});
  return drafts;
}

void EditorTabs::offerRecovery() {
  drafts_.offerAbandoned([this](const std::vector<Draft>& drafts) {
    QStringList names;
    for (const Draft& draft : drafts) names += draft.file.name();
    const QString question = tr("Refract ended with unsaved changes to %1. Open them again?").arg(names.join(", "));
    const int answer =
        ask(this, question, QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Open);
    if (answer != QMessageBox::Open)
      return answer == QMessageBox::Discard ? Drafts::Answer::Discarded : Drafts::Answer::Later;
    for (const Draft& draft : drafts) recover(draft);
    return Drafts::Answer::Recovered;
  });
}

void EditorTabs::recover(const Draft& draft) {
  TextFile file = draft.file;
  // Two windows may have left different texts of one file.
  while (find(file.path) && find(file.path)->isModified()) file.path = tr("recovered-%1").arg(file.name());
  if (file.isOnDisk())
    for (const QString& sibling : siblingsOf(file.path)) openOne(sibling);
  Editor* editor = find(file.path) ? find(file.path) : add(file);
  editor->adopt(file, std::string_view(draft.text.constData(), draft.text.size()));
  activate(editor);
}

void EditorTabs::closeTab(Editor* editor) {
  if (!mayClose(editor)) return;
  if (lead_ == editor) lead_.clear();
  tabs_->removeTab(tabs_->indexOf(editor));
  editor->disconnect(this);
  editor->deleteLater();
  if (tabs_->count() == 0) openNew();
  followCurrent();
}

ProgramText EditorTabs::programText() const {
  ProgramText text;
  std::vector<Editor*> stages;
  for (Editor* editor : editors()) {
    if (editor->program == lead_->program)
      stages.push_back(editor);
    else if (editor->isModified())
      text.editedFiles[editor->file().path] = editor->bytes();
  }
  std::ranges::sort(stages, {}, [](const Editor* editor) { return graphicsStageOf(editor->file().path); });
  for (const Editor* editor : stages)
    text.shaders.push_back({editor->file().path.toStdString(), std::string(editor->bytes()), editor->stage});
  return text;
}

std::size_t EditorTabs::shownShader(const Analysis& analysis) const {
  return std::max<qsizetype>(0, analysis.shaderPaths.indexOf(lead_->file().path));
}

void EditorTabs::present(const AnalysisPtr& analysis) {
  analysis_ = analysis;
  QStringList watched = analysis->includedPaths;
  for (Editor* editor : editors()) {
    editor->present(analysis);
    if (editor->file().isOnDisk()) watched += editor->file().path;
  }
  watch_.watch(watched);
}

// Opens an included file if need be. Null for a stage that was supplied, which has no file.
Editor* EditorTabs::editorOf(const SourceFile* source) {
  if (!source) return nullptr;
  const QString path = toQt(source->path);
  if (!source->includedFrom.known()) return analysis_->shaderPaths.contains(path) ? find(path) : nullptr;
  return openOne(path);
}

void EditorTabs::reveal(Span span) {
  const SourceFile* source = analysis_->translation->sources.fileAt(span.begin);
  Editor* editor = editorOf(source);
  if (!editor) return;
  activate(editor);
  editor->select(span.begin - source->base, span.end - source->base);
}

bool EditorTabs::apply(const Fix& fix) {
  std::map<const SourceFile*, std::vector<TextEdit>> editsOf;
  for (const TextEdit& edit : fix.edits)
    editsOf[analysis_->translation->sources.fileAt(edit.span.begin)].push_back(edit);
  for (const auto& [source, edits] : editsOf)
    if (const Editor* editor = editorOf(source); !editor || editor->bytes() != source->text) return false;
  Editor* shown =
      editsOf.empty() || editsOf.contains(current()->analysedFile()) ? current() : editorOf(editsOf.begin()->first);
  for (const auto& [source, edits] : editsOf) editorOf(source)->apply(edits, *source);
  activate(shown);
  return true;
}

void EditorTabs::goToDefinition() {
  const std::uint32_t offset = current()->caretOffset();
  if (offset == 0) return;
  oracle_.run(
      [analysis = analysis_, offset] {
        return language::Assistant(analysis->translation, analysis->shaderAt(offset)).definition(offset);
      },
      [this, analysis = analysis_](Span definition) {
        if (analysis == analysis_) reveal(definition);
      });
}

void EditorTabs::askToRename() {
  Editor* editor = current();
  const long caret = editor->send(CodeView::SCI_GETCURRENTPOS);
  const QString oldName = editor->text(static_cast<int>(editor->send(CodeView::SCI_WORDSTARTPOSITION, caret, 1)),
                                       static_cast<int>(editor->send(CodeView::SCI_WORDENDPOSITION, caret, 1)));
  const QString newName =
      QInputDialog::getText(this, tr("Rename"), tr("New name:"), QLineEdit::Normal, oldName).trimmed();
  if (newName.isEmpty() || newName == oldName) return;
  oracle_.run(
      [analysis = analysis_, offset = editor->caretOffset(), name = newName.toStdString()] {
        language::Renaming renaming =
            language::Assistant(analysis->translation, analysis->shaderAt(offset)).rename(offset, name);
        // A supplied stage is made anew from the others.
        std::erase_if(renaming.edits, [&](const TextEdit& edit) {
          return analysis->shaderAt(edit.span.begin) >= std::size_t(analysis->shaderPaths.size());
        });
        return renaming;
      },
      [this, oldName, analysis = analysis_](language::Renaming renaming) {
        if (renaming.refusal.empty() && (analysis != analysis_ || !apply({{}, std::move(renaming.edits)})))
          renaming.refusal = "the text changed meanwhile";
        notice_->say(
            renaming.refusal.empty() ? QString() : tr("Cannot rename '%1': %2.").arg(oldName, toQt(renaming.refusal)),
            Tone::Warning);
      });
}

}  // namespace refract::views
