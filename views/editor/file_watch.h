#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace refract::views {

// Tells when one of some files may have been written, replaced by renaming, removed or created.
class FileWatch final : public QObject {
  Q_OBJECT

public:
  FileWatch();
  void watch(QStringList paths);

Q_SIGNALS:
  void changed();

private:
  void renew();

  QStringList paths_;
  QFileSystemWatcher watcher_;
  QTimer settling_;
};

}  // namespace refract::views
