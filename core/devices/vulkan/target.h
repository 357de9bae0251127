#pragma once

#include "core/devices/draw_setup.h"
#include "core/devices/vulkan/context.h"

namespace refract::vulkan {

// The images into which a frame is drawn.
class Target {
public:
  Target(Context& context, TargetShape shape);

  const TargetShape& shape() const { return shape_; }
  vk::RenderPass pass() const { return *pass_; }
  const std::vector<Image>& colors() const { return colors_; }

  void recordBegin(vk::CommandBuffer commands, const Scene& scene) const;
  // Lets a fragment of the next draw read what the earlier ones wrote at its pixel.
  static void recordBetweenDraws(vk::CommandBuffer commands);
  void recordEnd(vk::CommandBuffer commands) const;
  void addPictures(Frame& frame) const;

private:
  TargetShape shape_;
  std::vector<Image> colors_;
  std::vector<Image> resolved_;
  Image depth_;
  vk::UniqueRenderPass pass_;
  vk::UniqueFramebuffer framebuffer_;
  std::vector<Buffer> pixels_;
};

}  // namespace refract::vulkan
