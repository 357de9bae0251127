#include "core/devices/gles/bindings.h"

#include <cstring>

#include "core/devices/buffer_contents.h"
#include "core/devices/device.h"
#include "core/devices/draw_setup.h"
#include "core/render/block_values.h"
#include "core/render/uniform_values.h"

namespace refract::gles {
namespace {

void setUniform(GLint location, const Type* type, const Words& words) {
  const auto count = static_cast<GLsizei>(words.size() / type->components);
  std::vector<GLfloat> floats(words.size());
  std::memcpy(floats.data(), words.data(), words.size() * sizeof(GLfloat));
  const std::size_t size = type->rows - 1;
  if (type->isMatrix()) {
    const std::array set{glUniformMatrix2fv,   glUniformMatrix2x3fv, glUniformMatrix2x4fv,
                         glUniformMatrix3x2fv, glUniformMatrix3fv,   glUniformMatrix3x4fv,
                         glUniformMatrix4x2fv, glUniformMatrix4x3fv, glUniformMatrix4fv};
    set[(type->columns - 2) * 3 + type->rows - 2](location, count, GL_FALSE, floats.data());
  } else if (type->scalar == Scalar::Float) {
    std::array{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv}[size](location, count, floats.data());
  } else if (type->scalar == Scalar::Uint) {
    std::array{glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv}[size](location, count, words.data());
  } else {
    std::array{glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv}[size](
        location, count, reinterpret_cast<const GLint*>(words.data()));
  }
}

Object bindNewBuffer(GLenum target, GLint binding, const Words& words) {
  Object buffer = makeBuffer(target, std::as_bytes(std::span(words)));
  glBindBufferBase(target, binding, buffer.name());
  return buffer;
}

const ReflectedOpaque* findNamed(const std::vector<ReflectedOpaque>& list, const std::string& name) {
  const auto found = std::ranges::find(list, name, &ReflectedOpaque::name);
  return found == list.end() ? nullptr : &*found;
}

}  // namespace

Bindings::Bindings(const LinkedProgram& linked, TextureCache& textures, const DriverProgram& program,
                   const PassScene& scene)
    : linked_(linked) {
  for (const ReflectedValue& uniform : linked.uniforms) {
    Words words;
    for (const double component : uniformValue(uniform.name, uniform.type, uniform.count, scene))
      words.push_back(wordOf(component, uniform.type->scalar));
    setUniform(linked.locationOf(uniform.name), uniform.type, words);
  }
  for (const ReflectedBlock& block : linked.uniformBlocks)
    uniformBuffers_.push_back(bindNewBuffer(GL_UNIFORM_BUFFER, block.binding, blockWords(block, scene)));
  for (const LinkedProgram::Block& block : linked.storageBlocks) {
    // Unlike a uniform block, a storage block cannot be moved to another binding.
    if (storageBuffers_.contains(block.binding))
      throw DeviceError(FailureKind::Unsupported,
                        fmt::format("OpenGL ES gives '{}' the buffer of another block; give each its own binding",
                                    block.elementName));
    storageBuffers_[block.binding] = bindNewBuffer(GL_SHADER_STORAGE_BUFFER, block.binding, blockWords(block, scene));
  }
  for (const auto& [binding, words] : counterWords(linked.atomicCounters, scene))
    counters_[binding] = bindNewBuffer(GL_ATOMIC_COUNTER_BUFFER, binding, words);
  bindImages(program, scene);
  bindSamplers(textures, program, scene);
}

void Bindings::bindImages(const DriverProgram& program, const PassScene& scene) {
  for (const ReflectedOpaque& image : linked_.images) {
    // OpenGL ES has no query for an image's format.
    const ReflectedOpaque* declared = findNamed(program.reflection.images, image.name);
    if (!declared)
      throw DeviceError(FailureKind::Unsupported, fmt::format("the format of the image '{}' is unknown", image.name));
    for (std::uint32_t i = 0; i < image.count; ++i) {
      const std::string name = elementName(image.name, image.isArray, i);
      GLint unit = 0;
      glGetUniformiv(linked_.object.name(), linked_.locationOf(name), &unit);
      const auto [entry, isNew] =
          images_.try_emplace(unit, imageTexels(textureKeyOf(image, i, scene), declared->qualifiers, scene.size));
      if (!isNew)
        throw DeviceError(
            FailureKind::Unsupported,
            fmt::format("OpenGL ES gives '{}' the unit of another image; give each its own binding", name));
      entry->second.bindToImage(unit);
      if (!declared->qualifiers.flags.has(Flag::ReadOnly)) writtenImages_[name] = &entry->second;
    }
  }
}

void Bindings::bindSamplers(TextureCache& textures, const DriverProgram& program, const PassScene& scene) const {
  std::uint32_t unit = 0;
  for (const ReflectedOpaque& sampler : linked_.samplers) {
    // A video sampler has become a plain one in our ESSL, but its picture is to be the same on every route.
    const ReflectedOpaque* declared = findNamed(program.reflection.samplers, sampler.name);
    const ReflectedOpaque& kind = declared && declared->type->shape == TextureShape::Video ? *declared : sampler;
    Words units;
    for (std::uint32_t i = 0; i < sampler.count; ++i) {
      glActiveTexture(GL_TEXTURE0 + unit);
      const TextureKey key = textureKeyOf(kind, i, scene);
      textures.get(key, [&] { return Texture(*samplerTexels(key), key.sampling); }).bindToSampler();
      units.push_back(unit++);
    }
    setUniform(linked_.locationOf(sampler.name), kInt, units);
  }
}

void Bindings::setDriverUniforms(const DriverProgram& program, const PassScene& scene, std::size_t draw) const {
  if (program.route == Route::Native) return;
  const DriverUniforms values = driverUniformsOf(program, scene, draw);
  for (const DriverUniformInfo& info : kDriverUniforms) {
    const GLint location = linked_.locationOf(std::string(info.name));
    if (location < 0) continue;
    Words words(info.type->components);
    std::memcpy(words.data(), reinterpret_cast<const std::byte*>(&values) + info.offset,
                words.size() * sizeof(std::uint32_t));
    setUniform(location, info.type, words);
  }
}

void Bindings::addBuffers(Frame& frame) const {
  glMemoryBarrier(GL_ALL_BARRIER_BITS);
  for (const LinkedProgram::Block& block : linked_.storageBlocks)
    frame.buffers[block.elementName] = readBuffer(storageBuffers_.at(block.binding));
  for (const auto& [binding, buffer] : counters_)
    addCounters(frame, linked_.atomicCounters, binding, readBuffer(buffer));
  for (const auto& [name, image] : writtenImages_) frame.buffers[name] = image->readBack();
}

}  // namespace refract::gles
