#include "core/devices/gles/target.h"

#include "core/devices/device.h"

namespace refract::gles {
namespace {

Object makeLayers(GLenum format, Size size, int layers, int samples) {
  const GLenum target = samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE_ARRAY : GL_TEXTURE_2D_ARRAY;
  Object texture = makeTexture(target);
  if (samples > 1) {
    glTexStorage3DMultisample(target, samples, format, size.width, size.height, layers, GL_TRUE);
  } else {
    glTexStorage3D(target, 1, format, size.width, size.height, layers);
  }
  return texture;
}

void setBlending(const ColorOutput& color, const Scene& scene) {
  constexpr std::array<GLenum, 15> kAdvanced{GL_MULTIPLY,       GL_SCREEN,     GL_OVERLAY,       GL_DARKEN,
                                             GL_LIGHTEN,        GL_COLORDODGE, GL_COLORBURN,     GL_HARDLIGHT,
                                             GL_SOFTLIGHT,      GL_DIFFERENCE, GL_EXCLUSION,     GL_HSL_HUE,
                                             GL_HSL_SATURATION, GL_HSL_COLOR,  GL_HSL_LUMINOSITY};
  scene.blendEquation || color.hasSecondSource ? glEnable(GL_BLEND) : glDisable(GL_BLEND);
  glBlendEquation(scene.blendEquation ? kAdvanced[static_cast<std::size_t>(*scene.blendEquation)] : GL_FUNC_ADD);
  glBlendFunc(GL_ONE, color.hasSecondSource ? GL_SRC1_COLOR : GL_ZERO);
}

}  // namespace

Target::Target(TargetShape shape) : shape_(std::move(shape)), framebuffer_(makeFramebuffer(GL_FRAMEBUFFER)) {
  const auto attach = [&](GLenum point, GLenum format) {
    Object texture = makeLayers(format, shape_.size, shape_.layers, shape_.samples);
    if (shape_.layers > 1) {
      glFramebufferTexture(GL_FRAMEBUFFER, point, texture.name(), 0);
    } else {
      glFramebufferTextureLayer(GL_FRAMEBUFFER, point, texture.name(), 0, 0);
    }
    return texture;
  };
  std::vector<GLenum> points;
  for (const ColorOutput& color : shape_.colors) {
    const GLenum format = formatOf(color.format).internal;
    points.push_back(GL_COLOR_ATTACHMENT0 + points.size());
    colors_.push_back(attach(points.back(), format));
    if (shape_.samples > 1) resolved_.push_back(makeLayers(format, shape_.size, shape_.layers, 1));
  }
  if (shape_.hasDepth) depth_ = attach(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F);
  glDrawBuffers(static_cast<GLsizei>(points.size()), points.data());
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
    throw DeviceError(FailureKind::Unsupported,
                      "the OpenGL ES driver has no target with these outputs, samples and layers");
}

void Target::begin(const Scene& scene) const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  glViewport(0, 0, shape_.size.width, shape_.size.height);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  for (GLint i = 0; i < std::ssize(shape_.colors); ++i) {
    const ColorOutput& color = shape_.colors[i];
    clearColor(i, clearValueOf(color, scene), color.scalar());
    glColorMaski(i, color.components > 0, color.components > 1, color.components > 2, color.components > 3);
  }
  setBlending(shape_.colors[0], scene);
  scene.culling == Culling::None ? glDisable(GL_CULL_FACE) : glEnable(GL_CULL_FACE);
  glCullFace(scene.culling == Culling::Front ? GL_FRONT : GL_BACK);
  if (shape_.hasDepth) {
    glEnable(GL_DEPTH_TEST);
    glClear(GL_DEPTH_BUFFER_BIT);
  } else {
    glDisable(GL_DEPTH_TEST);
  }
}

void Target::addPictures(Frame& frame) const {
  const auto [width, height] = shape_.size;
  for (std::size_t i = 0; i < colors_.size(); ++i) {
    std::vector<std::byte> pixels(shape_.bytesInLayer(i));
    for (int layer = 0; layer < shape_.layers; ++layer) {
      const Object reader = makeFramebuffer(GL_READ_FRAMEBUFFER);
      glFramebufferTextureLayer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, colors_[i].name(), 0, layer);
      if (shape_.samples > 1) {
        const Object resolver = makeFramebuffer(GL_DRAW_FRAMEBUFFER);
        glFramebufferTextureLayer(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, resolved_[i].name(), 0, layer);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glFramebufferTextureLayer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, resolved_[i].name(), 0, layer);
      }
      if (const ImageFormat format = shape_.colors[i].format; format == ImageFormat::Rgba8) {
        glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
      } else if (format == ImageFormat::Rgba32f) {
        glReadPixels(0, 0, width, height, GL_RGBA, GL_FLOAT, pixels.data());
      } else {
        readLayer(shape_.samples > 1 ? resolved_[i] : colors_[i], GL_TEXTURE_2D_ARRAY, layer, shape_.size, format,
                  pixels.data());
      }
      addLayer(frame, shape_, pixels);
    }
  }
}

}  // namespace refract::gles
