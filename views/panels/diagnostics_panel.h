#pragma once

#include <QTreeWidget>
#include <functional>
#include <vector>

#include "views/common/analysis.h"

namespace refract::views {

// Errors and warnings, each with its notes and fixes under it.
class DiagnosticsPanel final : public QTreeWidget {
  Q_OBJECT

public:
  DiagnosticsPanel();

  void present(AnalysisPtr analysis);
  void goToNext(int step);
  // The first fix of the diagnostic that lies nearest to this offset.
  void fixNearest(std::uint32_t offset);

Q_SIGNALS:
  void placeChosen(refract::Span span);
  void fixChosen(const refract::Fix& fix);

private:
  void choose(QTreeWidgetItem* item);

  AnalysisPtr analysis_;
  std::vector<std::function<void()>> choices_;  // each item holds an index into these
};

}  // namespace refract::views
