#include "core/devices/gles/objects.h"

#include <algorithm>
#include <cstring>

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

// glReadPixels converts and clamps most formats, so their bits are first copied into a texture of plain words.
void readLayer(const Object& texture, GLenum target, int layer, Size size, ImageFormat format, std::byte* into) {
  const std::size_t texelSize = TexelFormat(format).size();
  const Object words = makeTexture(GL_TEXTURE_2D);
  glTexStorage2D(GL_TEXTURE_2D, 1,
                 texelSize == 4   ? GL_R32UI
                 : texelSize == 8 ? GL_RG32UI
                                  : GL_RGBA32UI,
                 size.width, size.height);
  glCopyImageSubData(texture.name(), target, 0, 0, 0, layer, words.name(), GL_TEXTURE_2D, 0, 0, 0, 0, size.width,
                     size.height, 1);
  const Object framebuffer = makeFramebuffer(GL_READ_FRAMEBUFFER);
  glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, words.name(), 0);
  std::vector<std::array<std::uint32_t, 4>> texels(size.area());
  glReadPixels(0, 0, size.width, size.height, GL_RGBA_INTEGER, GL_UNSIGNED_INT, texels.data());
  for (std::size_t i = 0; i < texels.size(); ++i) std::memcpy(into + i * texelSize, texels[i].data(), texelSize);
}

}  // namespace refract::gles
