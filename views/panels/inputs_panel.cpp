#include "views/panels/inputs_panel.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

#include "core/render/uniform_values.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/panels/value_editor.h"

namespace refract::views {
namespace {

QString declarationOf(const ReflectedItem& item) {
  return toQt(nameOf(item.type)) + ' ' + toQt(item.name) + (item.isArray ? QString("[%1]").arg(item.count) : "");
}

QLabel* labelFor(const ReflectedItem& item) {
  auto* label = new QLabel(declarationOf(item));
  label->setTextFormat(Qt::PlainText);
  return label;
}

std::vector<const ReflectedOpaque*> usedSamplers(const Reflection& reflection) {
  std::vector<const ReflectedOpaque*> used;
  for (const ReflectedOpaque& sampler : reflection.samplers)
    if (!sampler.usedBy.empty()) used.push_back(&sampler);
  return used;
}

}  // namespace

InputsPanel::InputsPanel() : mesh_(new QComboBox), scroll_(new QScrollArea), notice_(new Notice("inputsNotice")) {
  mesh_->setAccessibleName(tr("Mesh"));
  mesh_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  mesh_->addItem({});
  for (const std::string_view name : kMeshNames) mesh_->addItem(toQt(name));
  mesh_->addItem(tr("OBJ file…"));
  connect(mesh_, &QComboBox::activated, this, &InputsPanel::chooseMesh);
  setFocusProxy(mesh_);

  auto* bar = new PanelBar;
  bar->addWidget(dimLabel(tr("Mesh")));
  bar->addWidget(mesh_);
  bar->addStretch();
  connect(bar->addButton("resetInputs", {}, tr("Reset"), tr("Forgets every value, texture and mesh chosen here.")),
          &QAction::triggered, this, [this] {
            inputs_ = {};
            textureNames_.clear();
            chosenMesh_ = 0;
            adopt();
          });

  scroll_->setWidgetResizable(true);
  scroll_->setFrameShape(QFrame::NoFrame);
  stackIn(this, {bar, scroll_, notice_});
}

void InputsPanel::present(const AnalysisPtr& analysis) {
  if (!analysis->translation->hasErrors() || !ofSameProgram(analysis, analysis_)) analysis_ = analysis;
  refresh();
}

void InputsPanel::setOnScreen(bool onScreen) {
  onScreen_ = onScreen;
  refresh();
}

void InputsPanel::refresh() {
  if (!onScreen_ || !analysis_) return;
  const Reflection& reflection = analysis_->reflection;
  mesh_->setItemText(0, tr("automatic (%1)").arg(toQt(automaticMeshFor(*analysis_))));

  QStringList declarations{analysis_->translation->hasErrors() ? "broken" : "sound"};
  for (const ReflectedValue* uniform : usedUniforms(reflection, analysis_->givenStages))
    declarations += declarationOf(*uniform);
  for (const ReflectedOpaque* sampler : usedSamplers(reflection)) declarations += declarationOf(*sampler);
  for (const TranslatedShader& shader : analysis_->translation->shaders)
    for (const DeclaredInput& input : shader.dialect.inputs)
      for (const Components* numbers : {&input.initial, &input.minimum, &input.maximum})
        for (const double number : *numbers) declarations += QString::number(number);
  if (std::exchange(built_, declarations) != declarations) rebuild();
}

void InputsPanel::rebuild() {
  const Reflection& reflection = analysis_->reflection;
  const Scene scene = sceneFor(*analysis_, inputs_);
  auto* page = new QWidget;
  auto* form = new QFormLayout(page);
  QStringList fed;
  for (const ReflectedValue* uniform : usedUniforms(reflection, analysis_->givenStages)) {
    const DeclaredInput* declared = declaredInput(*analysis_, uniform->name);
    if (!declared && usualUniform(uniform->name, uniform->type) != UsualUniform::None) {
      fed += toQt(uniform->name);
      continue;
    }
    const auto keep = [this, name = uniform->name](const Components& value) {
      inputs_.uniforms[name] = value;
      Q_EMIT inputsChanged(inputs_);
    };
    form->addRow(labelFor(*uniform),
                 makeValueEditor(*uniform, declared ? *declared : DeclaredInput(),
                                 uniformValue(uniform->name, uniform->type, uniform->count, scene), keep));
  }
  for (const ReflectedOpaque* sampler : usedSamplers(reflection))
    form->addRow(labelFor(*sampler), makeTextureButton(sampler->name));

  QStringList remarks;
  if (analysis_->translation->hasErrors())
    remarks += tr("There is nothing to set until the errors in the text are fixed.");
  else if (form->rowCount() == 0)
    remarks += tr("Declare a uniform and use it, and a control for it appears here.");
  if (!fed.isEmpty()) remarks += tr("The preview sets %1.").arg(fed.join(", "));
  QLabel* footnote = dimLabel(remarks.join('\n'));
  footnote->setWordWrap(true);
  form->addRow(footnote);

  const int scrolled = scroll_->verticalScrollBar()->value();
  if (QWidget* old = scroll_->takeWidget()) old->deleteLater();
  scroll_->setWidget(page);
  scroll_->verticalScrollBar()->setValue(scrolled);
}

QWidget* InputsPanel::makeTextureButton(const std::string& sampler) {
  const auto chosen = textureNames_.find(sampler);
  auto* button =
      new QPushButton(icon("open"), chosen == textureNames_.end() ? tr("test picture") : plainTitle(chosen->second));
  button->setAccessibleName(toQt(sampler));
  button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
  // Queued, so that the button can be replaced while the dialog is up.
  connect(button, &QPushButton::clicked, this, [this, sampler] { askForTexture(sampler); }, Qt::QueuedConnection);
  return button;
}

void InputsPanel::askForTexture(const std::string& sampler) {
  const QString path = QFileDialog::getOpenFileName(this, tr("Choose a Texture"), {},
                                                    tr("Pictures (*.png *.jpg *.jpeg *.bmp *.gif);;All files (*)"));
  if (path.isEmpty()) return;
  loader_.run(
      [path] {
        std::string problem;
        std::optional<Picture> picture = loadPicture(path.toStdString(), problem);
        return std::pair(picture ? std::make_shared<const Picture>(std::move(*picture)) : nullptr, problem);
      },
      [this, sampler, path](const auto& loaded) {
        if (loaded.first) {
          inputs_.textures[sampler] = loaded.first;
          textureNames_[sampler] = QFileInfo(path).fileName();
        }
        adopt(loaded.first ? QString() : tr("Cannot use %1: %2").arg(path, toQt(loaded.second)));
      });
}

void InputsPanel::chooseMesh(int index) {
  if (index < mesh_->count() - 1) {
    inputs_.mesh = index == 0 ? nullptr : builtinMesh(kMeshNames.at(index - 1));
    chosenMesh_ = index;
    adopt();
    return;
  }
  const QString path = QFileDialog::getOpenFileName(this, tr("Choose a Mesh"), {}, tr("Wavefront OBJ (*.obj)"));
  mesh_->setCurrentIndex(chosenMesh_);
  if (path.isEmpty()) return;
  loader_.run(
      [path] {
        std::string problem;
        std::shared_ptr<const Mesh> mesh = loadMesh(path.toStdString(), problem);
        return std::pair(std::move(mesh), problem);
      },
      [this, index, path](const auto& loaded) {
        if (loaded.first) {
          inputs_.mesh = loaded.first;
          chosenMesh_ = index;
        }
        adopt(loaded.first ? QString() : tr("Cannot use %1: %2").arg(path, toQt(loaded.second)));
      });
}

void InputsPanel::adopt(const QString& problem) {
  notice_->say(problem, Tone::Error);
  mesh_->setCurrentIndex(chosenMesh_);
  built_.reset();
  refresh();
  Q_EMIT inputsChanged(inputs_);
}

}  // namespace refract::views
