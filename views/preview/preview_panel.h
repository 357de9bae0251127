#pragma once

#include <QWidget>

#include "views/preview/previewer.h"

namespace refract::views {

class PictureView;

// The picture, with the controls for time and for the surface. Its actions() are for the window's menu too.
class PreviewPanel final : public QWidget {
public:
  explicit PreviewPanel(RendererOptions options);

  Previewer& previewer() { return previewer_; }

private:
  PanelBar* makeBar();
  void orient();
  void refresh();
  void readPixel();

  Previewer previewer_;
  PictureView* view_;
  Notice* notice_;
  Notice* readout_ = new Notice("readout");
  std::optional<QPoint> pointed_;
  QLabel* clock_;
  QAction* play_ = nullptr;
  QAction* rewind_ = nullptr;
  QAction* rotate_ = nullptr;
  QAction* flip_ = nullptr;
  QAction* surface_ = nullptr;
  QAction* retry_ = nullptr;
  Rotation rotation_ = Rotation::By0;
};

}  // namespace refract::views
