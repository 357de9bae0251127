#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <map>
#include <stop_token>

#include "core/render/renderer.h"
#include "views/common/analysis.h"
#include "views/common/widgets.h"
#include "views/common/worker.h"
#include "views/preview/inputs.h"

namespace refract::views {

// Decides when a frame is due, and has it drawn on a thread of its own.
class Previewer final : public QObject {
  Q_OBJECT

public:
  struct Status {
    QString text;  // empty if all is well
    Tone tone = Tone::Plain;
  };

  explicit Previewer(RendererOptions options);
  ~Previewer() override;

  void present(AnalysisPtr analysis);
  void setInputs(Inputs inputs);
  void setSize(Size size);
  void setOrientation(Orientation orientation);
  void setMouse(float x, float y);
  void setOnScreen(bool onScreen);
  void setPlaying(bool playing);
  void rewind();
  void retry();

  // The last that was drawn of this program; null if there is none.
  const std::shared_ptr<const Frame>& frame() const { return frame_; }
  Status status() const;
  bool isIdle() const { return !worker_.busy() && !nextFrame_.isActive(); }
  bool isPlaying() const { return playing_; }
  bool hasFailed() const { return failure_.has_value(); }
  bool movesWithTime() const { return moves_; }
  double time() const { return scene_.time; }

Q_SIGNALS:
  void changed();

private:
  struct Drawn;

  void adoptInputs();
  void draw();
  void finish(std::size_t fingerprint, Drawn drawn);
  bool isAnimating() const { return moves_ && playing_ && onScreen_ && !failure_; }

  AnalysisPtr newest_;
  AnalysisPtr drawable_;  // the newest of the same program that has SPIR-V
  Inputs inputs_;
  Scene scene_;
  std::shared_ptr<const Frame> frame_;
  std::optional<Failure> failure_;
  std::map<std::size_t, Failure> harmful_;  // by fingerprint: what hung or crashed the driver

  bool blank_ = false;
  bool moves_ = false;
  bool followsMouse_ = false;
  bool playing_ = true;
  bool onScreen_ = false;
  bool due_ = false;      // something has changed since the frame in progress began
  bool overdue_ = false;  // the frame in progress is taking long
  std::size_t inProgress_ = 0;

  QElapsedTimer clock_;  // since the last frame of an animation began
  QTimer nextFrame_;
  QTimer patience_;
  std::stop_source stop_;
  Renderer renderer_;
  Worker worker_;
};

}  // namespace refract::views
