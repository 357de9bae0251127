#pragma once

#include "core/devices/texels.h"
#include "core/devices/vulkan/context.h"

namespace refract::vulkan {

// What a sampler or an image variable is bound to: an image, or for the buffer kinds a view of `buffer`.
struct Texture {
  Texture(Context& context, const Texels& texels, Sampling sampling = {});

  // Of an image variable: brings its texels into `buffer`.
  void recordReadBack(vk::CommandBuffer commands) const;

  Image image;
  vk::UniqueImageView faces;  // as an array, of the kinds of cube that HLSL cannot address
  vk::UniqueSampler sampler;
  Buffer buffer;
  vk::UniqueBufferView bufferView;
  vk::BufferImageCopy firstLevel;
};

}  // namespace refract::vulkan
