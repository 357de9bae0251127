#pragma once

#include "views/panels/shader_panel.h"
#include "views/panels/snapshot_view.h"

class QLineEdit;

namespace refract::views {

class PanelBar;
class PassModel;

// The pipeline of one output, with a switch for each pass, beside the shader as the chosen pass left it.
class PassesPanel final : public ShaderPanel {
  Q_OBJECT

public:
  PassesPanel();

  void showSwitches(const Options& options);
  void choose(const Pass* pass);  // the parsed text, if this pipeline lacks it

Q_SIGNALS:
  void switchWanted(const refract::Pass* pass, bool on);

private:
  PanelBar* makeBar();
  void showSubject() override;
  void showLink(Span source) override { snapshot_->showLink(source); }
  void showChosen();
  void filterRows();

  PassModel* model_;
  QTreeView* list_;
  QLineEdit* filter_;
  QAction* showAll_ = nullptr;
  Notice* summary_;
  SnapshotView* snapshot_;
  SnapshotView::Form form_ = SnapshotView::Form::Diff;
};

}  // namespace refract::views
