#pragma once

#include "core/devices/draw_setup.h"
#include "core/devices/gles/objects.h"

namespace refract::gles {

// The textures into which a frame is drawn.
class Target {
public:
  explicit Target(TargetShape shape);

  void begin(const Scene& scene) const;
  void addPictures(Frame& frame) const;

private:
  TargetShape shape_;
  std::vector<Object> colors_;
  std::vector<Object> resolved_;
  Object depth_;
  Object framebuffer_;
};

}  // namespace refract::gles
