#pragma once

#include "core/devices/gles/linked_program.h"
#include "core/devices/gles/texture.h"
#include "core/devices/recent.h"

namespace refract::gles {

using TextureCache = Recent<TextureKey, Texture>;

// Gives the program in use the values, buffers, textures and images of one frame.
class Bindings {
public:
  Bindings(const LinkedProgram& linked, TextureCache& textures, const DriverProgram& program, const PassScene& scene);

  void setDriverUniforms(const DriverProgram& program, const PassScene& scene, std::size_t draw) const;
  void addBuffers(Frame& frame) const;

private:
  void bindImages(const DriverProgram& program, const PassScene& scene);
  void bindSamplers(TextureCache& textures, const DriverProgram& program, const PassScene& scene) const;

  const LinkedProgram& linked_;
  std::vector<Object> uniformBuffers_;
  std::map<GLint, Object> storageBuffers_;  // each by its binding, which several variables may share
  std::map<GLint, Object> counters_;
  std::map<GLint, Texture> images_;
  std::map<std::string, const Texture*> writtenImages_;
};

}  // namespace refract::gles
