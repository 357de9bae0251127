#pragma once

#include "core/devices/gles/objects.h"
#include "core/devices/texels.h"

namespace refract::gles {

// What a sampler or an image variable is bound to.
class Texture {
public:
  // Leaves it bound to the active unit.
  explicit Texture(const Texels& texels, Sampling sampling = {});

  void bindToSampler() const { glBindTexture(target_, texture_.name()); }
  void bindToImage(GLuint unit) const;
  std::vector<std::uint32_t> readBack() const;

private:
  void upload(const Texels& texels, GLenum target) const;
  void fillByClearing(const Texels& texels) const;
  void shareAsExternal(const Texels& texels);

  GLenum target_;
  ImageFormat format_;
  Size size_;
  int depth_;
  Object buffer_;
  Object texture_;
};

}  // namespace refract::gles
