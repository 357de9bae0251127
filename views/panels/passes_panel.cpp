#include "views/panels/passes_panel.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QSplitter>
#include <QTreeView>

#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/panels/pass_model.h"

namespace refract::views {

PassesPanel::PassesPanel()
    : ShaderPanel(Target::Spirv),
      model_(new PassModel(this)),
      list_(new QTreeView),
      filter_(new QLineEdit),
      summary_(new Notice("passSummary")),
      snapshot_(new SnapshotView) {
  list_->setAccessibleName(tr("Passes"));
  list_->setModel(model_);
  list_->setHeaderHidden(true);
  list_->setRootIsDecorated(false);
  list_->setUniformRowHeights(true);
  list_->setAllColumnsShowFocus(true);
  list_->setIconSize({14, 14});
  list_->header()->setStretchLastSection(false);
  list_->header()->setSectionResizeMode(PassModel::Name, QHeaderView::Stretch);
  list_->header()->resizeSection(PassModel::Result, fontMetrics().horizontalAdvance(tr("changed")) + 10);
  setFocusProxy(list_);

  auto* detail = new QWidget;
  stackIn(detail, {summary_, snapshot_})->setStretchFactor(snapshot_, 1);
  auto* splitter = new QSplitter;
  splitter->addWidget(list_);
  splitter->addWidget(detail);
  splitter->setChildrenCollapsible(false);
  splitter->setStretchFactor(1, 1);
  splitter->setSizes({270, 420});
  stackIn(this, {makeBar(), splitter, notice()})->setStretchFactor(splitter, 1);

  connect(model_, &PassModel::switchWanted, this, [this](const Pass* pass, bool on) {
    if (pass != model_->passAt(list_->currentIndex().row())) choose(pass);
    Q_EMIT switchWanted(pass, on);
  });
  connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &PassesPanel::showChosen);
  connect(snapshot_, &SnapshotView::sourceChosen, this, &PassesPanel::chooseSource);
  choose(nullptr);
}

PanelBar* PassesPanel::makeBar() {
  auto* bar = new PanelBar;
  auto* output = new QComboBox;
  output->setAccessibleName(tr("Output"));
  output->addItems({tr("To ESSL"), tr("To HLSL"), tr("To HLSL 3.0"), tr("To SPIR-V")});  // in the order of Target
  output->setCurrentIndex(static_cast<int>(subject().target));
  connect(output, &QComboBox::currentIndexChanged, this, [this](int index) {
    const Pass* chosen = model_->passAt(list_->currentIndex().row());
    setTarget(static_cast<Target>(index));
    choose(chosen);
  });
  bar->addWidget(output);

  showAll_ =
      bar->addButton("showAllPasses", {}, tr("All Passes"), tr("Also lists those that are idle, off or skipped."));
  showAll_->setCheckable(true);
  connect(showAll_, &QAction::toggled, this, &PassesPanel::filterRows);
  filter_->setPlaceholderText(tr("Find a pass"));
  filter_->setClearButtonEnabled(true);
  filter_->setMaximumWidth(170);
  connect(filter_, &QLineEdit::textChanged, this, &PassesPanel::filterRows);
  bar->addWidget(filter_);
  bar->addStretch();

  auto* forms = new QActionGroup(this);
  const auto addForm = [&](SnapshotView::Form form, const char* name, const QString& text, const QString& tip) {
    QAction* action = forms->addAction(bar->addButton(name, {}, text, tip));
    action->setCheckable(true);
    action->setChecked(form == form_);
    connect(action, &QAction::triggered, this, [this, form] {
      form_ = form;
      showChosen();
    });
  };
  addForm(SnapshotView::Form::Diff, "asDiff", tr("Diff"), tr("What this pass changed."));
  addForm(SnapshotView::Form::Code, "asCode", tr("Code"), tr("The whole shader after this pass."));
  addForm(SnapshotView::Form::Tree, "asTree", tr("Tree"), tr("The tree after this pass, with its new nodes marked."));
  return bar;
}

void PassesPanel::showSwitches(const Options& options) { model_->showSwitches(options); }

void PassesPanel::choose(const Pass* pass) {
  int row = model_->rowCount() - 1;
  while (row > 0 && model_->passAt(row) != pass) --row;
  list_->setRowHidden(row, {}, false);
  list_->setCurrentIndex(model_->index(row, PassModel::Name));
}

void PassesPanel::showSubject() {
  model_->show(subject());
  filterRows();
  showChosen();
}

void PassesPanel::showChosen() {
  const int row = std::max(list_->currentIndex().row(), 0);
  summary_->say(model_->explain(row));
  snapshot_->present(subject(), row, form_);
}

void PassesPanel::filterRows() {
  const QString wanted = filter_->text().trimmed();
  for (int row = 0; row < model_->rowCount(); ++row) {
    const Pass* pass = model_->passAt(row);
    const bool shown =
        wanted.isEmpty() ? showAll_->isChecked() || model_->matters(row) || row == list_->currentIndex().row()
                         : pass && (toQt(pass->name) + ' ' + toQt(pass->summary)).contains(wanted, Qt::CaseInsensitive);
    if (list_->isRowHidden(row, {}) == shown) list_->setRowHidden(row, {}, !shown);
  }
}

}  // namespace refract::views
