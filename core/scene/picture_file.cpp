#include <fmt/core.h>

#include <QBuffer>
#include <QImage>
#include <QImageReader>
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

std::string encodePng(const Picture& picture) {
  const QImage image(reinterpret_cast<const uchar*>(picture.pixels.data()), picture.size.width, picture.size.height,
                     QImage::Format_RGBA8888);
  QBuffer bytes;
  image.save(&bytes, "png");
  return bytes.data().toStdString();
}

}  // namespace refract
