#include "views/panels/output_panel.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <algorithm>

#include "core/inspect/spirv_report.h"
#include "views/common/text_file.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/panels/linked_view.h"

namespace refract::views {
namespace {

Syntax syntaxOf(Target target) {
  if (target == Target::Essl) return Syntax::Glsl;
  return target == Target::Spirv ? Syntax::Spirv : Syntax::Hlsl;
}

const char* suffixOf(Target target) {
  if (target == Target::Essl) return ".essl";
  return target == Target::Spirv ? ".spv" : ".hlsl";
}

}  // namespace

struct OutputPanel::Printed {
  TextOutput output;
  QByteArray file;
  QString caption;
  QString verdict;
  bool valid = true;
};

OutputPanel::OutputPanel(Target target)
    : ShaderPanel(target),
      code_(new LinkedView(syntaxOf(target))),
      caption_(dimLabel()),
      verdict_(new Notice("verdict")) {
  auto* bar = new PanelBar;
  if (target == Target::Hlsl) {
    auto* model = new QComboBox;
    model->setAccessibleName(tr("Shader model"));
    model->addItems({tr("Shader model 4.1+"), tr("Shader model 3.0")});
    connect(model, &QComboBox::currentIndexChanged, this,
            [this](int index) { setTarget(index == 0 ? Target::Hlsl : Target::Hlsl3); });
    bar->addWidget(model);
  }
  bar->addWidget(caption_);
  bar->addStretch();
  connect(bar->addButton("copyOutput", icon("copy"), tr("Copy")), &QAction::triggered, this,
          [this] { QApplication::clipboard()->setText(code_->text()); });
  connect(bar->addButton("saveOutput", icon("save"), tr("Save Output As…")), &QAction::triggered, this,
          &OutputPanel::askToSave);

  code_->setAccessibleName(tr("Output"));
  connect(code_, &LinkedView::sourceChosen, this, &OutputPanel::chooseSource);
  setFocusProxy(code_);
  stackIn(this, {bar, code_, verdict_, notice()});
}

OutputPanel::Printed OutputPanel::print(const Subject& subject) {
  Printed printed;
  if (!subject.analysis || !subject.run().result()) return printed;
  printed.caption = QFileInfo(toQt(subject.shader().file->path)).fileName() + " · ";

  if (subject.target != Target::Spirv) {
    printed.output = subject.translation().text(subject.shader(), subject.target);
    printed.file = QByteArray::fromStdString(printed.output.text);
    printed.caption += tr("%1 lines").arg(std::ranges::count(printed.output.text, '\n'));
    return printed;
  }
  const SpirvOutput module = subject.translation().spirv(subject.shader());
  const std::span words(module.words);
  SpirvReport report = inspectSpirv(module);
  printed.output = std::move(report.disassembly);
  printed.file = QByteArray(reinterpret_cast<const char*>(words.data()), qsizetype(words.size_bytes()));
  printed.caption += tr("%1 bytes").arg(printed.file.size());
  printed.valid = report.valid;
  printed.verdict = report.valid ? tr("SPIRV-Tools finds it valid for Vulkan 1.1.")
                                 : tr("SPIRV-Tools refuses it: %1").arg(toQt(report.complaints));
  return printed;
}

void OutputPanel::showSubject() {
  worker_.run([subject = subject()] { return print(subject); },
              [this](const Printed& printed) { showPrinted(printed); });
}

void OutputPanel::showLink(Span source) { code_->showLink(source); }

void OutputPanel::showPrinted(const Printed& printed) {
  code_->showOutput(printed.output);
  file_ = printed.file;
  caption_->setText(printed.caption);
  verdict_->say(printed.verdict, printed.valid ? Tone::Good : Tone::Error);
}

void OutputPanel::askToSave() {
  if (file_.isEmpty() || !subject().analysis) return;
  const QByteArray bytes = file_;
  const QString suggestion = toQt(subject().shader().file->path) + suffixOf(subject().target);
  const QString path = QFileDialog::getSaveFileName(this, tr("Save Output As"), suggestion);
  QString problem;
  if (!path.isEmpty() && !writeAtomically(path, bytes, problem)) notice()->say(problem, Tone::Error);
}

}  // namespace refract::views
