#include "views/common/text_file.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace refract::views {
namespace {

QByteArray byteOrderMarkOf(const QByteArray& bytes) { return bytes.startsWith("\xEF\xBB\xBF") ? bytes.left(3) : ""; }

}  // namespace

QString absolutePath(const QString& path) { return QDir::cleanPath(QFileInfo(path).absoluteFilePath()); }

bool writeAtomically(const QString& path, const QByteArray& bytes, QString& problem) {
  QSaveFile file(path);
  if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit()) return true;
  problem = QObject::tr("Cannot save %1: %2").arg(path, file.errorString());
  return false;
}

std::optional<TextFile> TextFile::read(const QString& path, QString& problem) {
  const auto refuse = [&](const QString& cause) {
    problem = QObject::tr("Cannot open %1: %2").arg(path, cause);
    return std::nullopt;
  };
  const QFileInfo info(path);
  if (info.exists() && !info.isFile()) return refuse(QObject::tr("it is not a file"));
  if (info.size() > kLargest) return refuse(QObject::tr("it is larger than %1 MiB").arg(kLargest >> 20));
  QFile file(path);
  if (!file.open(QIODevice::ReadOnly)) return refuse(file.errorString());
  TextFile result{absolutePath(path), file.readAll()};
  if (file.error() != QFile::NoError) return refuse(file.errorString());
  return result;
}

bool TextFile::write(const QString& toPath, std::string_view newText, QString& problem) {
  const QByteArray bytes = byteOrderMarkOf(stored).append(newText.data(), qsizetype(newText.size()));
  if (!writeAtomically(toPath, bytes, problem)) return false;
  *this = {absolutePath(toPath), bytes};
  return true;
}

std::string_view TextFile::text() const {
  return std::string_view(stored.constData(), stored.size()).substr(byteOrderMarkOf(stored).size());
}

QString TextFile::name() const { return QFileInfo(path).fileName(); }

bool TextFile::isOnDisk() const { return QDir::isAbsolutePath(path); }

std::optional<TextFile> TextFile::newerOnDisk() const {
  QString problem;
  std::optional<TextFile> now = isOnDisk() ? read(path, problem) : std::nullopt;
  return now && now->stored != stored ? now : std::nullopt;
}

}  // namespace refract::views
