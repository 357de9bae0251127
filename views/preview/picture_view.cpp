#include "views/preview/picture_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "core/scene/scene.h"
#include "views/common/theme.h"

namespace refract::views {
namespace {

QBrush checkerboard() {
  constexpr int kSquare = 8;
  QImage tile(2 * kSquare, 2 * kSquare, QImage::Format_RGB32);
  tile.fill(theme().base);
  QPainter painter(&tile);
  for (const int corner : {0, kSquare}) painter.fillRect(corner, corner, kSquare, kSquare, theme().window);
  return tile;
}

}  // namespace

PictureView::PictureView() {
  setAccessibleName(tr("Picture"));
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMouseTracking(true);
  setMinimumSize(160, 100);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureView::setPicture(std::shared_ptr<const Picture> picture) {
  if (picture == picture_) return;
  picture_ = std::move(picture);
  image_ = picture_ ? QImage(reinterpret_cast<const uchar*>(picture_->pixels.data()), picture_->size.width,
                             picture_->size.height, QImage::Format_RGBA8888)
                    : QImage();
  update();
}

QRectF PictureView::pictureRect() const {
  const qreal ratio = devicePixelRatio();
  QSizeF shown = QSizeF(image_.size()) / ratio;
  if (shown.width() > width() || shown.height() > height()) shown.scale(size(), Qt::KeepAspectRatio);
  const auto centred = [&](qreal spare) { return std::floor(spare / 2 * ratio) / ratio; };
  return {QPointF(centred(width() - shown.width()), centred(height() - shown.height())), shown};
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), theme().base);
  if (image_.isNull()) return;
  painter.fillRect(pictureRect(), checkerboard());
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  painter.drawImage(pictureRect(), image_);
}

void PictureView::resizeEvent(QResizeEvent* /*event*/) {
  // With even sides, the 2x2 blocks in which drivers take derivatives are the same in every orientation.
  const auto side = [&](int length) {
    return std::min(static_cast<int>(length * devicePixelRatio()), kLargestSide) & ~1;
  };
  Q_EMIT roomChanged({side(width()), side(height())});
}

void PictureView::mouseMoveEvent(QMouseEvent* event) {
  if (image_.isNull()) return;
  const QRectF shown = pictureRect();
  const QPointF at = (event->position() - shown.topLeft()) * (image_.width() / shown.width());
  const QPoint pixel(static_cast<int>(std::floor(at.x())), static_cast<int>(std::floor(at.y())));
  if (image_.rect().contains(pixel))
    Q_EMIT pointedAt(pixel);
  else
    Q_EMIT left();
}

}  // namespace refract::views
