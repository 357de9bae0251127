#pragma once

#include <epoxy/gl.h>

#include <span>
#include <utility>
#include <vector>

#include "core/devices/texel_format.h"

namespace refract::gles {

// Owns the name of an OpenGL object.
class Object {
public:
  using Delete = void (*)(GLuint name);

  Object() = default;
  Object(GLuint name, Delete remove) : name_(name), delete_(remove) {}
  Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)), delete_(other.delete_) {}
  Object& operator=(Object&& other) noexcept {
    std::swap(name_, other.name_);
    std::swap(delete_, other.delete_);
    return *this;
  }
  ~Object() {
    if (name_ != 0) delete_(name_);
  }

  GLuint name() const { return name_; }

private:
  GLuint name_ = 0;
  Delete delete_ = nullptr;
};

// Each is left bound to its target.
Object makeBuffer(GLenum target, std::span<const std::byte> contents);
Object makeTexture(GLenum target);
Object makeFramebuffer(GLenum target);

std::vector<std::uint32_t> readBuffer(const Object& buffer);
void clearColor(GLint drawBuffer, const Channels& channels, Scalar scalar);

struct Format {
  GLenum internal;
  GLenum channels;
  GLenum type;
};
Format formatOf(ImageFormat format);

// As the format has its texels in memory.
void readLayer(const Object& texture, GLenum target, int layer, Size size, ImageFormat format, std::byte* into);

}  // namespace refract::gles
