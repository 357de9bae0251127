#pragma once

#include <QByteArray>
#include <QString>
#include <optional>
#include <string_view>

namespace refract::views {

QString absolutePath(const QString& path);

// Replaces the file whole or not at all. On failure the cause is in `problem`.
bool writeAtomically(const QString& path, const QByteArray& bytes, QString& problem);

// A file as it was last read or written. Its text is never decoded, so no byte changes that the user did not change.
struct TextFile {
  static constexpr qint64 kLargest = 16 << 20;

  QString path;       // absolute; for text that has never been saved, a bare name
  QByteArray stored;  // with its byte-order mark

  static std::optional<TextFile> read(const QString& path, QString& problem);
  bool write(const QString& toPath, std::string_view newText, QString& problem);

  std::string_view text() const;  // without the byte-order mark
  QString name() const;
  bool isOnDisk() const;
  // What the file holds now, if something else has changed it since.
  std::optional<TextFile> newerOnDisk() const;
};

}  // namespace refract::views
