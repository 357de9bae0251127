#pragma once

#include <QImage>
#include <QWidget>
#include <memory>

#include "core/scene/picture.h"

namespace refract::views {

// Shows a picture pixel for pixel, or shrunk if it does not fit.
class PictureView final : public QWidget {
  Q_OBJECT

public:
  PictureView();

  void setPicture(std::shared_ptr<const Picture> picture);  // may be null
  const QImage& image() const { return image_; }
  QSize sizeHint() const override { return {640, 340}; }

Q_SIGNALS:
  void roomChanged(refract::Size pixels);
  void pointedAt(QPoint pixel);  // of the picture, from its top left corner
  void left();

protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void leaveEvent(QEvent* /*event*/) override { Q_EMIT left(); }

private:
  QRectF pictureRect() const;

  std::shared_ptr<const Picture> picture_;
  QImage image_;  // a view of the picture's pixels
};

}  // namespace refract::views
