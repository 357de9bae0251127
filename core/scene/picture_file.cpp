#include <fmt/core.h>

#include <QImage>
#include <QImageReader>
#include <QImageWriter>
#include <QSaveFile>
#include <cstring>

#include "core/scene/scene.h"

namespace refract {

std::optional<Picture> loadPicture(const std::string& path, std::string& problem) {
  QImageReader reader(QString::fromStdString(path));
  reader.setDecideFormatFromContent(true);
  reader.setAutoTransform(true);
  if (const QSize size = reader.size(); size.width() > kLargestSide || size.height() > kLargestSide) {
    problem =
        fmt::format("it is {}x{}, and a side may have at most {} pixels", size.width(), size.height(), kLargestSide);
    return std::nullopt;
  }
  const QImage image = reader.read().convertToFormat(QImage::Format_RGBA8888);
  if (image.isNull()) {
    problem = reader.errorString().toStdString();
    return std::nullopt;
  }
  Picture picture({image.width(), image.height()});
  std::memcpy(picture.pixels.data(), image.constBits(), picture.pixels.size() * sizeof(Pixel));
  return picture;
}

bool savePng(const Picture& picture, const std::string& path, std::string& problem) {
  const QImage image(reinterpret_cast<const uchar*>(picture.pixels.data()), picture.size.width, picture.size.height,
                     QImage::Format_RGBA8888);
  QSaveFile file(QString::fromStdString(path));
  file.setDirectWriteFallback(true);
  if (file.open(QIODevice::WriteOnly) && QImageWriter(&file, "png").write(image) && file.commit()) return true;
  problem = file.errorString().toStdString();
  return false;
}

}  // namespace refract
