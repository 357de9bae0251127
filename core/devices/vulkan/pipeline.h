#pragma once

#include "core/devices/geometry.h"
#include "core/devices/vulkan/bindings.h"

namespace refract::vulkan {

// The two vertex buffers: the mesh's vertices, and these columns for the inputs that a mesh has nothing for.
inline constexpr std::uint32_t kMeshBinding = 0;
inline constexpr std::uint32_t kConstantBinding = 1;
struct ConstantAttributes {
  std::array<float, 16> identity{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
  std::array<std::int32_t, 4> integers{0, 0, 0, 1};
};

// All that goes into a pipeline. Sizes, orientations and values are not among it.
struct PipelineKey {
  std::vector<std::pair<Stage, std::vector<std::uint32_t>>> code;
  SetLayouts layouts;
  // Unused by a compute pipeline:
  std::vector<vk::VertexInputAttributeDescription> attributes;
  Assembly assembly;
  Culling culling = Culling::None;
  TargetShape target;         // without its size and layers
  vk::FrontFace frontFace{};  // only on a device that cannot set it later
  bool swapXY = false;        // only for code that takes it as a specialisation constant

  bool operator==(const PipelineKey&) const = default;
};

std::vector<vk::VertexInputAttributeDescription> attributesOf(const DriverProgram& program);

class Pipeline {
public:
  // Without a pass, a compute pipeline.
  Pipeline(Context& context, const PipelineKey& key, vk::RenderPass pass);

  vk::Pipeline handle() const { return *handle_; }
  vk::PipelineLayout layout() const { return *layout_; }
  const std::array<vk::DescriptorSetLayout, kSetCount>& setLayouts() const { return setLayouts_; }

private:
  std::vector<vk::UniqueDescriptorSetLayout> ownedSetLayouts_;
  std::array<vk::DescriptorSetLayout, kSetCount> setLayouts_;
  vk::UniquePipelineLayout layout_;
  vk::UniquePipeline handle_;
};

}  // namespace refract::vulkan
