#pragma once

#include <span>
#include <string>
#include <vulkan/vulkan.hpp>

#include "core/base/function_ref.h"
#include "core/devices/device.h"
#include "core/devices/texel_format.h"

namespace refract::vulkan {

// Always mapped, and coherent with the device.
struct Buffer {
  vk::UniqueDeviceMemory memory;
  vk::UniqueBuffer handle;
  std::span<std::byte> bytes;

  std::span<const std::uint32_t> words() const {
    return {reinterpret_cast<const std::uint32_t*>(bytes.data()), bytes.size() / 4};
  }
};

// Every image stays in the general layout.
struct Image {
  vk::UniqueDeviceMemory memory;
  vk::UniqueImage handle;
  vk::UniqueImageView view;
  vk::ImageSubresourceRange whole;
};

inline constexpr vk::Format kDepthFormat = vk::Format::eD16Unorm;
inline constexpr vk::ImageLayout kLayout = vk::ImageLayout::eGeneral;

vk::Format formatOf(ImageFormat format);
vk::ClearValue clearValueOf(const Channels& channels, Scalar scalar);
inline vk::Extent2D extentOf(Size size) {
  return {static_cast<std::uint32_t>(size.width), static_cast<std::uint32_t>(size.height)};
}

template <class List>
std::uint32_t countOf(const List& list) {
  return static_cast<std::uint32_t>(list.size());
}

// Everything before it is done and visible before anything after it starts, the host included.
void recordBarrier(vk::CommandBuffer commands);
// Must come before an image's first use.
void recordFirstLayout(vk::CommandBuffer commands, const Image& image);

// An instance and a device with every feature that it has switched on.
class Context {
public:
  explicit Context(const DeviceOptions& options);
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  vk::Device device() const { return *device_; }
  const vk::PhysicalDeviceProperties& properties() const { return properties_; }
  const vk::PhysicalDeviceFeatures& features() const { return features_; }
  bool hasDynamicFrontFace() const { return dynamicFrontFace_; }
  bool hasInterlock() const { return interlock_; }
  bool hasLastVertexProvoking() const { return lastVertexProvoking_; }

  Buffer makeBuffer(std::size_t size, vk::BufferUsageFlags usage) const;
  Buffer makeBuffer(std::span<const std::byte> contents, vk::BufferUsageFlags usage) const;
  Image makeImage(const vk::ImageCreateInfo& info, vk::ImageViewType viewType) const;

  // Records commands, runs them and waits.
  void run(FunctionRef<void(vk::CommandBuffer)> record);
  // Throws what the validation layer has said since the last call.
  void throwIfInvalid();

private:
  void openInstance(bool validate);
  void chooseDevice(const std::string& name);
  void openDevice();
  vk::UniqueDeviceMemory allocate(const vk::MemoryRequirements& needs, vk::MemoryPropertyFlags required,
                                  vk::MemoryPropertyFlags liked) const;

  std::string complaints_;
  vk::UniqueInstance instance_;
  vk::UniqueDebugUtilsMessengerEXT messenger_;
  vk::PhysicalDevice physical_;
  vk::PhysicalDeviceProperties properties_;
  vk::PhysicalDeviceFeatures features_;
  vk::PhysicalDeviceMemoryProperties memory_;
  std::uint32_t queueFamily_ = 0;
  bool dynamicFrontFace_ = false;
  bool interlock_ = false;
  bool lastVertexProvoking_ = false;
  vk::UniqueDevice device_;
  vk::UniqueCommandPool pool_;
  vk::CommandBuffer commands_;
};

}  // namespace refract::vulkan
