#include "views/editor/file_watch.h"

#include <QFileInfo>

namespace refract::views {

FileWatch::FileWatch() {
  // Editors save in several steps, such as emptying the file and then filling it.
  settling_.setInterval(60);
  settling_.setSingleShot(true);
  connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
  connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settling_, qOverload<>(&QTimer::start));
  connect(&settling_, &QTimer::timeout, this, [this] {
    renew();
    Q_EMIT changed();
  });
}

void FileWatch::watch(QStringList paths) {
  paths.removeDuplicates();
  if (std::exchange(paths_, paths) != paths) renew();
}

// A watch stays with a file that is replaced, and a missing file can be awaited only through its folder.
void FileWatch::renew() {
  for (const QString& path : watcher_.files() + watcher_.directories()) watcher_.removePath(path);
  for (const QString& path : paths_) {
    const QFileInfo file(path);
    const QString watched = file.exists() ? path : file.path();
    if (QFileInfo::exists(watched)) watcher_.addPath(watched);
  }
}

}  // namespace refract::views
