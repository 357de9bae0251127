#pragma once

#include <deque>

#include "core/ast/resources.h"
#include "core/devices/recent.h"
#include "core/devices/vulkan/target.h"
#include "core/devices/vulkan/texture.h"

namespace refract::vulkan {

inline constexpr std::size_t kSetCount = 4;  // one for each ResourceClass
using SetLayouts = std::array<std::vector<vk::DescriptorSetLayoutBinding>, kSetCount>;
using TextureCache = Recent<TextureKey, Texture>;

// The buffers, textures and images of one frame, and their descriptors.
class Bindings {
public:
  // `target` is null for a compute shader.
  Bindings(Context& context, TextureCache& textures, const DriverProgram& program, const PassScene& scene,
           const Target* target);

  const SetLayouts& layouts() const { return layouts_; }
  void writeDescriptors(const std::array<vk::DescriptorSetLayout, kSetCount>& layouts);

  void recordBind(vk::CommandBuffer commands, vk::PipelineBindPoint point, vk::PipelineLayout layout,
                  std::size_t draw) const;
  void recordReadBack(vk::CommandBuffer commands) const;
  void addBuffers(Frame& frame) const;

private:
  // One element of a binding. Of the three kinds of content, its type decides which counts.
  struct Descriptor {
    std::uint32_t set = 0;
    std::uint32_t binding = 0;
    std::uint32_t element = 0;
    vk::DescriptorType type{};
    vk::DescriptorBufferInfo buffer{};
    vk::DescriptorImageInfo image{};
    vk::BufferView texels{};
  };

  Descriptor& add(ResourceClass kind, std::uint32_t binding, std::uint32_t element, vk::DescriptorType type,
                  Stages stages);
  const Buffer& addBuffer(ResourceClass kind, std::uint32_t binding, std::uint32_t element,
                          std::span<const std::uint32_t> words, Stages stages);
  void addDriverUniforms(const PassScene& scene);
  void addHlsl3Registers(const PassScene& scene);
  void addBlocks(ResourceClass kind, const std::vector<ReflectedBlock>& blocks, const PassScene& scene);
  void addSampler(const ReflectedOpaque& sampler, std::uint32_t element, const Texture& texture);
  void addImage(const ReflectedOpaque& image, std::uint32_t element, const PassScene& scene);
  vk::ImageView viewOf(const Texture& texture) const {
    return hlsl_ && texture.faces ? *texture.faces : *texture.image.view;
  }
  void checkLimits() const;

  Context& context_;
  const DriverProgram& program_;
  bool hlsl_;
  std::uint32_t driverStride_ = 0;
  std::deque<Buffer> buffers_;
  std::deque<Texture> images_;
  std::map<std::string, const Buffer*> results_;
  std::map<std::int32_t, const Buffer*> counters_;
  std::vector<Descriptor> descriptors_;
  SetLayouts layouts_;
  vk::UniqueDescriptorPool pool_;
  std::vector<vk::DescriptorSet> sets_;
};

vk::ShaderStageFlagBits stageFlagOf(Stage stage);

}  // namespace refract::vulkan
