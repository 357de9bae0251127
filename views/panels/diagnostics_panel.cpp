#include "views/panels/diagnostics_panel.h"

#include <QHeaderView>
#include <algorithm>

#include "core/translate/diagnostic_printer.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/common/wording.h"

namespace refract::views {

DiagnosticsPanel::DiagnosticsPanel() {
  setAccessibleName(tr("Diagnostics"));
  setHeaderLabels({tr("Diagnostics"), {}});
  setRootIsDecorated(false);
  setItemsExpandable(false);
  setUniformRowHeights(true);
  header()->setStretchLastSection(false);
  header()->setSectionResizeMode(0, QHeaderView::Stretch);
  header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
  connect(this, &QTreeWidget::itemClicked, this, &DiagnosticsPanel::choose);
  connect(this, &QTreeWidget::itemActivated, this, &DiagnosticsPanel::choose);
}

void DiagnosticsPanel::present(AnalysisPtr analysis) {
  analysis_ = std::move(analysis);
  clear();
  choices_.clear();

  Places places(analysis_->translation->sources);
  const auto add = [&](QTreeWidgetItem* parent, const QIcon& picture, const QString& text, Span span,
                       std::function<void()> choice) {
    auto* item = new QTreeWidgetItem(parent, {text, places.nameOf(span)});
    item->setIcon(0, picture);
    item->setToolTip(0, plainTip(text));
    item->setData(0, Qt::UserRole, static_cast<int>(choices_.size()));
    choices_.push_back(std::move(choice));
    return item;
  };
  const auto goTo = [this](Span span) { return [this, span] { Q_EMIT placeChosen(span); }; };

  for (const Diagnostic& diagnostic : analysis_->diagnostics) {
    const QIcon picture =
        diagnostic.severity == Severity::Error ? icon("error", &Theme::error) : icon("warning", &Theme::warning);
    auto* item = add(invisibleRootItem(), picture, toQt(diagnostic.message), diagnostic.span, goTo(diagnostic.span));
    for (const Note& note : allNotesOf(diagnostic, analysis_->translation->sources))
      add(item, icon("note", &Theme::dim), toQt(note.message), note.span, goTo(note.span));
    for (const Fix& fix : diagnostic.fixes)
      add(item, icon("fix", &Theme::accent), tr("Fix: %1").arg(toQt(fix.label)), {},
          [this, &fix] { Q_EMIT fixChosen(fix); });
  }
  if (analysis_->diagnostics.empty()) add(invisibleRootItem(), icon("good", &Theme::good), countOf({}), {}, [] {});
  expandAll();
}

void DiagnosticsPanel::choose(QTreeWidgetItem* item) { choices_.at(item->data(0, Qt::UserRole).toInt())(); }

void DiagnosticsPanel::goToNext(int step) {
  const int count = topLevelItemCount();
  if (count == 0) return;
  QTreeWidgetItem* selected = selectedItems().value(0);
  const int row = indexOfTopLevelItem(selected && selected->parent() ? selected->parent() : selected);
  setCurrentItem(topLevelItem((std::max(row, step < 0 ? 0 : -1) + count + step) % count));
  choose(currentItem());
}

void DiagnosticsPanel::fixNearest(std::uint32_t offset) {
  if (!analysis_) return;
  const auto distance = [&](const Diagnostic& diagnostic) {
    return std::pair(diagnostic.fixes.empty(), std::abs(std::int64_t{diagnostic.span.begin} - offset));
  };
  const auto nearest = std::ranges::min_element(analysis_->diagnostics, {}, distance);
  if (nearest != analysis_->diagnostics.end() && !nearest->fixes.empty()) Q_EMIT fixChosen(nearest->fixes.front());
}

}  // namespace refract::views
