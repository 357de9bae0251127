#include "core/devices/gles/objects.h"

#include <algorithm>

#include "core/render/block_values.h"

namespace refract::gles {

Object makeBuffer(GLenum target, std::span<const std::byte> contents) {
  GLuint name = 0;
  glGenBuffers(1, &name);
  glBindBuffer(target, name);
  glBufferData(target, static_cast<GLsizeiptr>(contents.size()), contents.data(), GL_STATIC_DRAW);
  return {name, [](GLuint old) { glDeleteBuffers(1, &old); }};
}

Object makeTexture(GLenum target) {
  GLuint name = 0;
  glGenTextures(1, &name);
  glBindTexture(target, name);
  return {name, [](GLuint old) { glDeleteTextures(1, &old); }};
}

Object makeFramebuffer(GLenum target) {
  GLuint name = 0;
  glGenFramebuffers(1, &name);
  glBindFramebuffer(target, name);
  return {name, [](GLuint old) { glDeleteFramebuffers(1, &old); }};
}

std::vector<std::uint32_t> readBuffer(const Object& buffer) {
  glBindBuffer(GL_COPY_READ_BUFFER, buffer.name());
  GLint size = 0;
  glGetBufferParameteriv(GL_COPY_READ_BUFFER, GL_BUFFER_SIZE, &size);
  std::vector<std::uint32_t> words(size / sizeof(std::uint32_t));
  if (const void* mapped = glMapBufferRange(GL_COPY_READ_BUFFER, 0, size, GL_MAP_READ_BIT)) {
    std::copy_n(static_cast<const std::uint32_t*>(mapped), words.size(), words.begin());
    glUnmapBuffer(GL_COPY_READ_BUFFER);
  }
  return words;
}

void clearColor(GLint drawBuffer, const Channels& channels, Scalar scalar) {
  const auto as = [&]<class Number>(Number /*of this type*/) {
    std::array<Number, 4> numbers{};
    std::ranges::transform(channels, numbers.begin(), [](double channel) { return static_cast<Number>(channel); });
    return numbers;
  };
  if (scalar == Scalar::Float) glClearBufferfv(GL_COLOR, drawBuffer, as(GLfloat{}).data());
  if (scalar == Scalar::Int) glClearBufferiv(GL_COLOR, drawBuffer, as(GLint{}).data());
  if (scalar == Scalar::Uint) glClearBufferuiv(GL_COLOR, drawBuffer, as(GLuint{}).data());
}

Format formatOf(ImageFormat format) {
  constexpr auto kFormats = std::to_array<Format>({
      {GL_NONE, GL_NONE, GL_NONE},
      {GL_RGBA32F, GL_RGBA, GL_FLOAT},
      {GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT},
      {GL_R32F, GL_RED, GL_FLOAT},
      {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
      {GL_RGBA8_SNORM, GL_RGBA, GL_BYTE},
      {GL_RGBA32I, GL_RGBA_INTEGER, GL_INT},
      {GL_RGBA16I, GL_RGBA_INTEGER, GL_SHORT},
      {GL_RGBA8I, GL_RGBA_INTEGER, GL_BYTE},
      {GL_R32I, GL_RED_INTEGER, GL_INT},
      {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT},
      {GL_RGBA16UI, GL_RGBA_INTEGER, GL_UNSIGNED_SHORT},
      {GL_RGBA8UI, GL_RGBA_INTEGER, GL_UNSIGNED_BYTE},
      {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT},
  });
  return kFormats[static_cast<std::size_t>(format)];
}

void readPixels(Size size, ImageFormat format, std::byte* into) {
  if (format == ImageFormat::Rgba8 || format == ImageFormat::Rgba8Snorm) {
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, formatOf(format).type, into);
    return;
  }
  // The other formats are sure to be readable only as four channels of 32 bits.
  const TexelFormat texel(format);
  const Format wide = formatOf(texel.scalar == Scalar::Float ? ImageFormat::Rgba32f
                               : texel.scalar == Scalar::Int ? ImageFormat::Rgba32i
                                                             : ImageFormat::Rgba32ui);
  std::vector<std::array<std::uint32_t, 4>> texels(size.area());
  glReadPixels(0, 0, size.width, size.height, wide.channels, wide.type, texels.data());
  for (const auto& words : texels) {
    Channels channels;
    for (std::size_t i = 0; i < 4; ++i) channels[i] = componentOf(words[i], texel.scalar);
    texel.write(channels, into);
    into += texel.size();
  }
}

}  // namespace refract::gles
