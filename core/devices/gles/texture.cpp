#include "core/devices/gles/texture.h"

#include <epoxy/egl.h>

namespace refract::gles {
namespace {

GLenum targetOf(TextureShape shape) {
  switch (shape) {
    case TextureShape::Volume: return GL_TEXTURE_3D;
    case TextureShape::Cube: return GL_TEXTURE_CUBE_MAP;
    case TextureShape::FlatArray: return GL_TEXTURE_2D_ARRAY;
    case TextureShape::CubeArray: return GL_TEXTURE_CUBE_MAP_ARRAY;
    case TextureShape::Buffer: return GL_TEXTURE_BUFFER;
    case TextureShape::Multisample: return GL_TEXTURE_2D_MULTISAMPLE;
    case TextureShape::MultisampleArray: return GL_TEXTURE_2D_MULTISAMPLE_ARRAY;
    case TextureShape::Rectangle: return GL_TEXTURE_RECTANGLE;
    case TextureShape::External:
    case TextureShape::ExternalYuv: return GL_TEXTURE_EXTERNAL_OES;
    default: return GL_TEXTURE_2D;
  }
}

void setSampling(GLenum target, const Type* type, Sampling sampling) {
  constexpr std::array<GLint, 3> kWraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
  const GLint filter =
      type->isSampler() && isFiltered(type) && sampling.filter != Filter::Nearest ? GL_LINEAR : GL_NEAREST;
  const GLint betweenLevels = filter == GL_LINEAR ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST;
  glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(target, GL_TEXTURE_MIN_FILTER, sampling.filter == Filter::Mipmap ? betweenLevels : filter);
  for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R})
    glTexParameteri(target, axis, kWraps[static_cast<std::size_t>(sampling.wrap)]);
  if (type->shadow) glTexParameteri(target, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

}  // namespace

Texture::Texture(const Texels& texels, Sampling sampling)
    : target_(targetOf(texels.type->shape)), format_(texels.format), size_(texels.size), depth_(texels.depth) {
  if (target_ == GL_TEXTURE_EXTERNAL_OES) {
    shareAsExternal(texels);
    setSampling(target_, texels.type, sampling);
    return;
  }
  texture_ = makeTexture(target_);
  if (target_ == GL_TEXTURE_BUFFER) {
    buffer_ = makeBuffer(GL_TEXTURE_BUFFER, texels.levels[0]);
    glTexBuffer(target_, formatOf(format_).internal, buffer_.name());
  } else if (isMultisample(texels.type->shape)) {
    fillByClearing(texels);
  } else {
    upload(texels, target_);
    setSampling(target_, texels.type, sampling);
  }
}

void Texture::upload(const Texels& texels, GLenum target) const {
  const Format format =
      texels.type->shadow ? Format{GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT} : formatOf(format_);
  const bool cube = target == GL_TEXTURE_CUBE_MAP;
  const bool deep = depth_ > 1 && !cube;
  const auto levels = static_cast<GLsizei>(texels.levels.size());
  if (deep) {
    glTexStorage3D(target, levels, format.internal, size_.width, size_.height, depth_);
  } else {
    glTexStorage2D(target, levels, format.internal, size_.width, size_.height);
  }
  for (GLint level = 0; level < levels; ++level) {
    const auto [width, height] = texels.sizeAt(level);
    const std::vector<std::byte>& bytes = texels.levels[level];
    if (deep)
      glTexSubImage3D(target, level, 0, 0, 0, width, height, texels.depthAt(level), format.channels, format.type,
                      bytes.data());
    for (int face = 0; face < depth_ && !deep; ++face)
      glTexSubImage2D(cube ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + face : target, level, 0, 0, width, height,
                      format.channels, format.type, &bytes[bytes.size() / depth_ * face]);
  }
}

// Nothing can be uploaded into a multisampled texture, so each of its texels is cleared to its value.
void Texture::fillByClearing(const Texels& texels) const {
  const GLenum format = formatOf(format_).internal;
  if (depth_ > 1) {
    glTexStorage3DMultisample(target_, kTextureSamples, format, size_.width, size_.height, depth_, GL_TRUE);
  } else {
    glTexStorage2DMultisample(target_, kTextureSamples, format, size_.width, size_.height, GL_TRUE);
  }
  const Object framebuffer = makeFramebuffer(GL_DRAW_FRAMEBUFFER);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  glEnable(GL_SCISSOR_TEST);
  for (int layer = 0; layer < depth_; ++layer) {
    if (depth_ > 1) {
      glFramebufferTextureLayer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture_.name(), 0, layer);
    } else {
      glFramebufferTexture(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture_.name(), 0);
    }
    for (int y = 0; y < size_.height; ++y) {
      for (int x = 0; x < size_.width; ++x) {
        glScissor(x, y, 1, 1);
        clearColor(0, texels.channelsAt(x, y, layer), texels.type->scalar);
      }
    }
  }
  glDisable(GL_SCISSOR_TEST);
}

// An external texture can get its storage only from an EGL image.
void Texture::shareAsExternal(const Texels& texels) {
  const Object plain = makeTexture(GL_TEXTURE_2D);
  upload(texels, GL_TEXTURE_2D);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): EGL takes the texture's name in a pointer
  auto* const source = reinterpret_cast<EGLClientBuffer>(std::uintptr_t{plain.name()});
  EGLImage image = eglCreateImage(eglGetCurrentDisplay(), eglGetCurrentContext(), EGL_GL_TEXTURE_2D, source, nullptr);
  texture_ = makeTexture(target_);
  glEGLImageTargetTexture2DOES(target_, image);
  eglDestroyImage(eglGetCurrentDisplay(), image);
}

void Texture::bindToImage(GLuint unit) const {
  glBindImageTexture(unit, texture_.name(), 0, depth_ > 1, 0, GL_READ_WRITE, formatOf(format_).internal);
}

std::vector<std::uint32_t> Texture::readBack() const {
  if (target_ == GL_TEXTURE_BUFFER) return readBuffer(buffer_);
  const std::size_t wordsInLayer = size_.area() * TexelFormat(format_).size() / sizeof(std::uint32_t);
  std::vector<std::uint32_t> words(wordsInLayer * depth_);
  for (int layer = 0; layer < depth_; ++layer)
    readLayer(texture_, target_, layer, size_, format_, reinterpret_cast<std::byte*>(&words[wordsInLayer * layer]));
  return words;
}

}  // namespace refract::gles
