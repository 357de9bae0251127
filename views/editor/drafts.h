#pragma once

#include <QLockFile>
#include <QTimer>
#include <functional>
#include <vector>

#include "views/common/text_file.h"
#include "views/common/worker.h"

namespace refract::views {

struct Draft {
  TextFile file;
  QByteArray text;
};

// Keeps a window's unsaved text in a file, which outlives the window only if that is killed. A lock tells the drafts
// of running windows from those that were left behind.
class Drafts final : public QObject {
  Q_OBJECT

public:
  explicit Drafts(std::function<std::vector<Draft>()> collect);

  void keepSoon();
  // For good: the user has saved or discarded everything, and the window closes.
  void drop();

  enum class Answer { Recovered, Discarded, Later };
  // Offers what each window that did not close has left. What is recovered must by then be among the collected drafts.
  void offerAbandoned(const std::function<Answer(const std::vector<Draft>&)>& offer);

Q_SIGNALS:
  void failed(const QString& problem);

private:
  std::function<std::vector<Draft>()> collect_;
  QString path_;
  QLockFile lock_;
  QTimer timer_;
  Worker writer_;
};

}  // namespace refract::views
