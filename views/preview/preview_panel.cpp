#include "views/preview/preview_panel.h"

#include <QAction>
#include <QBoxLayout>

#include "views/common/theme.h"
#include "views/common/wording.h"
#include "views/preview/picture_view.h"

namespace refract::views {

PreviewPanel::PreviewPanel(RendererOptions options)
    : previewer_(std::move(options)), view_(new PictureView), notice_(new Notice("previewNotice")), clock_(dimLabel()) {
  // The notice lies over the picture, whose size would otherwise change with every typing mistake.
  QBoxLayout* overlay = stackIn(view_, {readout_, notice_});
  overlay->insertStretch(1, 1);
  overlay->setAlignment(readout_, Qt::AlignRight);
  readout_->setWordWrap(false);
  readout_->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Maximum);
  readout_->setAttribute(Qt::WA_TransparentForMouseEvents);
  stackIn(this, {makeBar(), view_});

  connect(&previewer_, &Previewer::changed, this, &PreviewPanel::refresh);
  connect(view_, &PictureView::roomChanged, &previewer_, &Previewer::setSize);
  connect(view_, &PictureView::pointedAt, this, [this](QPoint pixel) {
    if (!surface_->isChecked()) previewer_.setMouse(pixel.x(), view_->image().height() - 1 - pixel.y());
    pointed_ = pixel;
    readPixel();
  });
  connect(view_, &PictureView::left, this, [this] {
    pointed_.reset();
    readPixel();
  });
  orient();
  refresh();
}

PanelBar* PreviewPanel::makeBar() {
  auto* bar = new PanelBar;
  play_ = bar->addButton("play", icon("pause"), tr("Pause"));
  rewind_ = bar->addButton("rewind", icon("rewind"), tr("Rewind"));
  bar->addSeparator();
  rotate_ = bar->addButton("rotate", icon("rotate"), tr("Rotate Surface"),
                           tr("Turns the surface by 90°, as turning a phone does. The picture should stay as it is."));
  flip_ = bar->addButton("flip", icon("flip"), tr("Flip Y"),
                         tr("On, the window's top row comes first in memory. The picture should stay as it is."));
  surface_ = bar->addButton("surface", icon("memory"), tr("In Memory"),
                            tr("Shows the surface as it lies in memory, before it is turned upright."));
  retry_ = bar->addButton("retry", {}, tr("Draw Again"), tr("Gives the driver another try."));
  clock_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  clock_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  bar->addWidget(clock_);

  play_->setShortcut(Qt::Key_F5);
  rewind_->setShortcut(Qt::SHIFT | Qt::Key_F5);
  rotate_->setShortcut(Qt::CTRL | Qt::Key_R);
  flip_->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
  surface_->setShortcut(Qt::CTRL | Qt::Key_M);
  for (QAction* toggle : {flip_, surface_}) toggle->setCheckable(true);
  flip_->setChecked(true);
  addActions({play_, rewind_, rotate_, flip_, surface_, retry_});
  setFocusProxy(bar->widgetForAction(rotate_));

  connect(play_, &QAction::triggered, this, [this] {
    const bool playing = !previewer_.isPlaying();
    previewer_.setPlaying(playing);
    play_->setIcon(icon(playing ? "pause" : "play"));
    play_->setText(playing ? tr("Pause") : tr("Play"));
  });
  connect(rewind_, &QAction::triggered, &previewer_, &Previewer::rewind);
  connect(rotate_, &QAction::triggered, this, [this] {
    rotation_ = static_cast<Rotation>((static_cast<int>(rotation_) + 1) % 4);
    orient();
  });
  connect(flip_, &QAction::toggled, this, &PreviewPanel::orient);
  connect(surface_, &QAction::toggled, this, &PreviewPanel::refresh);
  connect(retry_, &QAction::triggered, &previewer_, &Previewer::retry);
  return bar;
}

void PreviewPanel::orient() {
  rotate_->setIconText(tr("Rotation %1°").arg(degreesOf(rotation_)));
  previewer_.setOrientation({rotation_, flip_->isChecked()});
}

void PreviewPanel::readPixel() {
  const QImage& image = view_->image();
  if (!pointed_ || !image.rect().contains(*pointed_)) {
    readout_->say({});
    return;
  }
  const QString place =
      surface_->isChecked()
          ? tr("column %1, row %2").arg(pointed_->x()).arg(pointed_->y())
          : QString("gl_FragCoord %1.5, %2.5").arg(pointed_->x()).arg(image.height() - 1 - pointed_->y());
  const QColor colour = image.pixelColor(*pointed_);
  QStringList channels;
  for (const float channel : {colour.redF(), colour.greenF(), colour.blueF(), colour.alphaF()})
    channels += QString::number(channel, 'f', 3);
  readout_->say(place + " · RGBA " + channels.join(", "));
}

void PreviewPanel::refresh() {
  const std::shared_ptr<const Frame>& frame = previewer_.frame();
  if (frame)
    view_->setPicture({frame, surface_->isChecked() ? &frame->surface : &frame->upright});
  else
    view_->setPicture(nullptr);

  readPixel();

  const Previewer::Status status = previewer_.status();
  notice_->say(status.text, status.tone);
  retry_->setVisible(previewer_.hasFailed());
  for (QAction* transport : {play_, rewind_}) transport->setEnabled(previewer_.movesWithTime());

  QStringList figures;
  if (frame && previewer_.movesWithTime()) figures += tr("%1 s").arg(previewer_.time(), 0, 'f', 1);
  if (frame) figures += QString("%1×%2").arg(view_->image().width()).arg(view_->image().height());
  clock_->setText(figures.join(" · "));
  if (frame) clock_->setToolTip(plainTip(tr("%1 a frame on %2").arg(durationOf(frame->time), toQt(frame->device))));
}

}  // namespace refract::views
