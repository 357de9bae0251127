#pragma once

#include <QWidget>

#include "views/common/analysis.h"
#include "views/common/worker.h"
#include "views/preview/inputs.h"

class QComboBox;
class QScrollArea;

namespace refract::views {

class Notice;

// The mesh, and controls for the uniforms and samplers that the program reads.
class InputsPanel final : public QWidget {
  Q_OBJECT

public:
  InputsPanel();

  void present(const AnalysisPtr& analysis);
  void setOnScreen(bool onScreen);

Q_SIGNALS:
  void inputsChanged(const refract::views::Inputs& inputs);

private:
  void refresh();
  void rebuild();
  QWidget* makeTextureButton(const std::string& sampler);
  void chooseMesh(int index);
  void askForTexture(const std::string& sampler);
  void adopt(const QString& problem = {});

  QComboBox* mesh_;
  QScrollArea* scroll_;
  Notice* notice_;
  AnalysisPtr analysis_;  // the newest of this program without errors, if there is one
  Inputs inputs_;
  std::map<std::string, QString> textureNames_;
  int chosenMesh_ = 0;
  std::optional<QStringList> built_;  // the declarations that the controls were made for
  bool onScreen_ = false;
  Worker loader_;
};

}  // namespace refract::views
