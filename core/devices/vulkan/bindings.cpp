#include "core/devices/vulkan/bindings.h"

#include <cstring>

#include "core/ast/memory_layout.h"
#include "core/devices/buffer_contents.h"
#include "core/devices/hlsl_compiler.h"
#include "core/emit/hlsl/hlsl_writer.h"
#include "core/render/block_values.h"

namespace refract::vulkan {

using vk::DescriptorType;

vk::ShaderStageFlagBits stageFlagOf(Stage stage) {
  using enum vk::ShaderStageFlagBits;
  constexpr std::array kFlags{eVertex, eTessellationControl, eTessellationEvaluation, eGeometry, eFragment, eCompute};
  return kFlags[static_cast<std::size_t>(stage)];
}

Bindings::Bindings(Context& context, TextureCache& textures, const DriverProgram& program, const PassScene& scene,
                   const Target* target)
    : context_(context), program_(program), hlsl_(program.route != Route::Vulkan) {
  const Reflection& reflection = program.reflection;
  if (program.route == Route::Hlsl3) {
    addHlsl3Registers(scene);
  } else {
    addBuffer(ResourceClass::UniformBuffer, kDefaultUniformBinding, 0, looseUniformWords(program, scene), kAllStages);
    addDriverUniforms(scene);
  }
  addBlocks(ResourceClass::UniformBuffer, reflection.uniformBlocks, scene);
  addBlocks(ResourceClass::Storage, reflection.storageBlocks, scene);
  for (const auto& [binding, words] : counterWords(reflection.atomicCounters, scene))
    counters_[binding] = &addBuffer(ResourceClass::Storage, binding, 0, words, kAllStages);
  for (const ReflectedOpaque& sampler : reflection.samplers) {
    for (std::uint32_t i = 0; i < sampler.count && !sampler.usedBy.empty(); ++i) {
      const TextureKey key = textureKeyOf(sampler, i, scene);
      addSampler(sampler, i, textures.get(key, [&] { return Texture(context, *samplerTexels(key), key.sampling); }));
    }
  }
  for (const ReflectedOpaque& image : reflection.images)
    for (std::uint32_t i = 0; i < image.count && !image.usedBy.empty(); ++i) addImage(image, i, scene);
  for (std::uint32_t i = 0; program.fetches && !hlsl_ && i < target->colors().size(); ++i)
    add(ResourceClass::InputAttachment, i, 0, DescriptorType::eInputAttachment, Stage::Fragment).image = {
        {}, *target->colors()[i].view, kLayout};
  checkLimits();
}

Bindings::Descriptor& Bindings::add(ResourceClass kind, std::uint32_t binding, std::uint32_t element,
                                    DescriptorType type, Stages stages) {
  auto set = static_cast<std::uint32_t>(kind);
  if (hlsl_) {
    constexpr std::array kBases{kHlslBufferBase, kHlslTextureBase, kHlslStorageBase};
    binding += type == DescriptorType::eSampler || type == DescriptorType::eCombinedImageSampler ? kHlslSamplerBase
                                                                                                 : kBases[set];
    set = 0;
  }
  auto& layout = layouts_[set];
  auto entry = std::ranges::find(layout, binding, &vk::DescriptorSetLayoutBinding::binding);
  if (entry == layout.end()) entry = layout.insert(entry, {.binding = binding, .descriptorType = type});
  entry->descriptorCount = std::max(entry->descriptorCount, element + 1);
  for (const StageCode& code : program_.stages)
    if (stages.has(code.stage)) entry->stageFlags |= stageFlagOf(code.stage);
  return descriptors_.emplace_back(Descriptor{.set = set, .binding = binding, .element = element, .type = type});
}

const Buffer& Bindings::addBuffer(ResourceClass kind, std::uint32_t binding, std::uint32_t element,
                                  std::span<const std::uint32_t> words, Stages stages) {
  const bool storage = kind == ResourceClass::Storage;
  if (const std::uint32_t limit = context_.properties().limits.maxUniformBufferRange;
      !storage && words.size_bytes() > limit)
    throw DeviceError(
        FailureKind::Unsupported,
        fmt::format("a uniform block of {} bytes is over this device's limit of {}", words.size_bytes(), limit));
  const Buffer& buffer = buffers_.emplace_back(
      context_.makeBuffer(std::as_bytes(words),
                          storage ? vk::BufferUsageFlagBits::eStorageBuffer : vk::BufferUsageFlagBits::eUniformBuffer));
  add(kind, binding, element, storage ? DescriptorType::eStorageBuffer : DescriptorType::eUniformBuffer, stages)
      .buffer = vk::DescriptorBufferInfo{*buffer.handle, 0, VK_WHOLE_SIZE};
  return buffer;
}

// One copy for each draw, which a dynamic offset selects.
void Bindings::addDriverUniforms(const PassScene& scene) {
  constexpr std::size_t kRegister = 16;
  const std::size_t size =
      hlsl_ ? (kHlslFirstSamplerStateRegister + kTexturesKept) * kRegister : sizeof(DriverUniforms);
  driverStride_ = roundUp(roundUp(size, kRegister), context_.properties().limits.minUniformBufferOffsetAlignment);
  const Buffer& buffer = buffers_.emplace_back(
      context_.makeBuffer(driverStride_ * scene.draws.size(), vk::BufferUsageFlagBits::eUniformBuffer));
  std::ranges::fill(buffer.bytes, std::byte{0});  // to HLSL, integer textures then repeat
  for (std::size_t draw = 0; draw < scene.draws.size(); ++draw) {
    const DriverUniforms values = driverUniformsOf(program_, scene, draw);
    std::memcpy(&buffer.bytes[draw * driverStride_], &values, sizeof values);
  }
  if (hlsl_ && program_.find(Stage::Compute)) {
    const std::array<std::uint32_t, 3> groups = workGroupsOf(program_, scene);
    std::memcpy(&buffer.bytes[kHlslWorkGroupCountRegister * kRegister], groups.data(), sizeof groups);
  }
  add(ResourceClass::UniformBuffer, kDriverUniformBinding, 0, DescriptorType::eUniformBufferDynamic, kAllStages)
      .buffer = vk::DescriptorBufferInfo{*buffer.handle, 0, driverStride_};
}

// The driver's values and the author's share one file of registers, so each draw has a copy of both.
void Bindings::addHlsl3Registers(const PassScene& scene) {
  const Words words = hlsl3RegisterWords(program_, scene);
  driverStride_ = std::span(words).size_bytes();
  const Buffer& buffer = buffers_.emplace_back(
      context_.makeBuffer(driverStride_ * scene.draws.size(), vk::BufferUsageFlagBits::eUniformBuffer));
  for (std::size_t draw = 0; draw < scene.draws.size(); ++draw) {
    const Hlsl3DriverConstants values{.drawId = static_cast<float>(draw),
                                      .baseVertex = static_cast<float>(scene.draws[draw].baseVertex),
                                      .baseInstance = static_cast<float>(scene.draws[draw].baseInstance)};
    std::memcpy(&buffer.bytes[draw * driverStride_], words.data(), driverStride_);
    std::memcpy(&buffer.bytes[draw * driverStride_], &values, sizeof values);
  }
  add(ResourceClass::UniformBuffer, kDefaultUniformBinding, 0, vk::DescriptorType::eUniformBufferDynamic, kAllStages)
      .buffer = vk::DescriptorBufferInfo{*buffer.handle, 0, driverStride_};
}

void Bindings::addBlocks(ResourceClass kind, const std::vector<ReflectedBlock>& blocks, const PassScene& scene) {
  for (const ReflectedBlock& block : blocks) {
    const Words words = blockWords(block, scene);
    for (std::uint32_t i = 0; i < block.count; ++i) {
      // A pass may use a block in a stage whose text does not.
      const Buffer& buffer = addBuffer(kind, block.binding + (hlsl_ ? i : 0), hlsl_ ? 0 : i, words, kAllStages);
      if (kind == ResourceClass::Storage) results_[elementName(block.name, block.isArray, i)] = &buffer;
    }
  }
}

void Bindings::addSampler(const ReflectedOpaque& sampler, std::uint32_t element, const Texture& texture) {
  const auto addAs = [&](DescriptorType type) {
    Descriptor& descriptor =
        add(ResourceClass::Texture, sampler.binding, sampler.firstElement + element, type, sampler.usedBy);
    descriptor.image = {*texture.sampler, viewOf(texture), kLayout};
    descriptor.texels = *texture.bufferView;
  };
  if (texture.bufferView) {
    addAs(DescriptorType::eUniformTexelBuffer);
  } else if (program_.route == Route::Hlsl) {
    addAs(DescriptorType::eSampledImage);
    addAs(DescriptorType::eSampler);
  } else {
    addAs(DescriptorType::eCombinedImageSampler);
  }
}

void Bindings::addImage(const ReflectedOpaque& image, std::uint32_t element, const PassScene& scene) {
  Texels texels = imageTexels(textureKeyOf(image, element, scene), image.qualifiers, scene.size);
  texels.format = program_.declaredFormat(texels.format);
  const Texture& texture = images_.emplace_back(context_, texels);
  Descriptor& descriptor =
      add(ResourceClass::Storage, image.binding, image.firstElement + element,
          texture.bufferView ? DescriptorType::eStorageTexelBuffer : DescriptorType::eStorageImage, image.usedBy);
  descriptor.image = {{}, viewOf(texture), kLayout};
  descriptor.texels = *texture.bufferView;
  if (!image.qualifiers.flags.has(Flag::ReadOnly))
    results_[elementName(image.name, image.isArray, element)] = &texture.buffer;
}

// Drivers do not check these, and crash past them.
void Bindings::checkLimits() const {
  const vk::PhysicalDeviceLimits& limits = context_.properties().limits;
  const auto check = [&](std::string_view what, std::uint32_t limit, std::initializer_list<DescriptorType> types) {
    for (const StageCode& code : program_.stages) {
      std::uint32_t count = 0;
      for (const auto& layout : layouts_)
        for (const vk::DescriptorSetLayoutBinding& entry : layout)
          if ((entry.stageFlags & stageFlagOf(code.stage)) && std::ranges::count(types, entry.descriptorType) > 0)
            count += entry.descriptorCount;
      if (count > limit)
        throw DeviceError(FailureKind::Unsupported, fmt::format("the {} shader needs {} {}, and this device has {}",
                                                                nameOf(code.stage), count, what, limit));
    }
  };
  check("uniform buffers", limits.maxPerStageDescriptorUniformBuffers,
        {DescriptorType::eUniformBuffer, DescriptorType::eUniformBufferDynamic});
  check("storage buffers", limits.maxPerStageDescriptorStorageBuffers, {DescriptorType::eStorageBuffer});
  check("samplers", limits.maxPerStageDescriptorSamplers,
        {DescriptorType::eSampler, DescriptorType::eCombinedImageSampler});
  check("images", limits.maxPerStageDescriptorStorageImages,
        {DescriptorType::eStorageImage, DescriptorType::eStorageTexelBuffer});
}

void Bindings::writeDescriptors(const std::array<vk::DescriptorSetLayout, kSetCount>& layouts) {
  std::vector<vk::DescriptorPoolSize> sizes;
  for (const auto& layout : layouts_)
    for (const vk::DescriptorSetLayoutBinding& entry : layout)
      sizes.push_back({entry.descriptorType, entry.descriptorCount});
  pool_ = context_.device().createDescriptorPoolUnique(
      {.maxSets = kSetCount, .poolSizeCount = countOf(sizes), .pPoolSizes = sizes.data()});
  sets_ = context_.device().allocateDescriptorSets(
      {.descriptorPool = *pool_, .descriptorSetCount = kSetCount, .pSetLayouts = layouts.data()});

  std::vector<vk::WriteDescriptorSet> writes;
  writes.reserve(descriptors_.size());
  for (const Descriptor& descriptor : descriptors_)
    writes.push_back({.dstSet = sets_[descriptor.set],
                      .dstBinding = descriptor.binding,
                      .dstArrayElement = descriptor.element,
                      .descriptorCount = 1,
                      .descriptorType = descriptor.type,
                      .pImageInfo = &descriptor.image,
                      .pBufferInfo = &descriptor.buffer,
                      .pTexelBufferView = &descriptor.texels});
  context_.device().updateDescriptorSets(writes, {});
}

void Bindings::recordBind(vk::CommandBuffer commands, vk::PipelineBindPoint point, vk::PipelineLayout layout,
                          std::size_t draw) const {
  commands.bindDescriptorSets(point, layout, 0, sets_, static_cast<std::uint32_t>(draw * driverStride_));
}

void Bindings::recordReadBack(vk::CommandBuffer commands) const {
  if (!images_.empty()) recordBarrier(commands);
  for (const Texture& image : images_) image.recordReadBack(commands);
}

void Bindings::addBuffers(Frame& frame) const {
  for (const auto& [name, buffer] : results_)
    frame.buffers[name].assign(buffer->words().begin(), buffer->words().end());
  for (const auto& [binding, buffer] : counters_)
    addCounters(frame, program_.reflection.atomicCounters, binding, buffer->words());
}

}  // namespace refract::vulkan
