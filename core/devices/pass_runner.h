#pragma once

#include <span>

#include "core/devices/device.h"

namespace refract {

// Draws the passes of a frame, and keeps their buffers for the next one.
class PassRunner {
public:
  // The buffers advance when the scene's frame number does. They start as zero, and again when that number goes back or
  // the size or the route changes.
  Frame draw(Device& device, std::span<const DriverProgram> programs, const Scene& scene);

private:
  using Buffers = std::map<std::string, std::shared_ptr<const Texels>>;

  void moveTo(const Scene& scene, std::span<const DriverProgram> programs);

  Buffers before_;  // the frame that was drawn last
  Buffers after_;
  int frame_ = 0;
  Size size_;
  Route route_ = Route::Vulkan;
};

}  // namespace refract
