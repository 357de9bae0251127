#include "views/editor/drafts.h"

#include <QCborArray>
#include <QCborMap>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace refract::views {
namespace {

constexpr int kDelayMilliseconds = 1000;

QString draftsFolder() {
  return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/refract/drafts";
}

// Returns what went wrong, if anything did.
QString store(const QString& path, const std::vector<Draft>& drafts) {
  QString problem;
  QCborArray all;
  for (const Draft& draft : drafts)
    all += QCborMap{{"path", draft.file.path}, {"stored", draft.file.stored}, {"text", draft.text}};
  if (drafts.empty())
    QFile::remove(path);
  else
    writeAtomically(path, all.toCborValue().toCbor(), problem);
  return problem;
}

std::vector<Draft> load(const QString& path) {
  std::vector<Draft> drafts;
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) return drafts;
  const QCborArray all = QCborValue::fromCbor(file.readAll()).toArray();
  for (const QCborValue draft : all)
    drafts.push_back({{draft["path"].toString(), draft["stored"].toByteArray()}, draft["text"].toByteArray()});
  return drafts;
}

// However old a lock is, it holds for as long as its process lives.
bool take(QLockFile& lock) {
  lock.setStaleLockTime(0);
  return lock.tryLock(0);
}

}  // namespace

Drafts::Drafts(std::function<std::vector<Draft>()> collect)
    : collect_(std::move(collect)),
      path_(draftsFolder() + '/' + QUuid::createUuid().toString(QUuid::WithoutBraces) + ".cbor"),
      lock_(path_ + ".lock") {
  QDir().mkpath(draftsFolder());
  QFile::setPermissions(draftsFolder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
  take(lock_);
  timer_.setSingleShot(true);
  connect(&timer_, &QTimer::timeout, this, [this] {
    writer_.run([path = path_, drafts = collect_()] { return store(path, drafts); },
                [this](const QString& problem) {
                  if (!problem.isEmpty()) Q_EMIT failed(tr("Unsaved text would not survive a crash. %1").arg(problem));
                });
  });
}

void Drafts::keepSoon() {
  if (!timer_.isActive()) timer_.start(kDelayMilliseconds);
}

void Drafts::drop() {
  timer_.disconnect(this);
  writer_.finish();
  QFile::remove(path_);
}

void Drafts::offerAbandoned(const std::function<Answer(const std::vector<Draft>&)>& offer) {
  for (const QFileInfo& file : QDir(draftsFolder()).entryInfoList({"*.cbor"}, QDir::Files, QDir::Time)) {
    QLockFile lock(file.filePath() + ".lock");
    const std::vector<Draft> drafts = take(lock) ? load(file.filePath()) : std::vector<Draft>();
    if (drafts.empty()) continue;
    const Answer answer = offer(drafts);
    writer_.finish();
    if (answer == Answer::Discarded || (answer == Answer::Recovered && store(path_, collect_()).isEmpty()))
      QFile::remove(file.filePath());
  }
}

}  // namespace refract::views
