#include "core/devices/vulkan/context.h"

#include <dlfcn.h>

#include <algorithm>
#include <cctype>

#include "core/render/block_values.h"

VULKAN_HPP_DEFAULT_DISPATCH_LOADER_DYNAMIC_STORAGE

namespace refract::vulkan {
namespace {

DeviceError noDriver(std::string_view cause) {
  return {FailureKind::NoDriver,
          fmt::format("no Vulkan driver was found ({}); install the package mesa-vulkan-drivers", cause)};
}

std::string lowered(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

int rankOf(vk::PhysicalDevice device) {
  switch (device.getProperties().deviceType) {
    case vk::PhysicalDeviceType::eDiscreteGpu: return 3;
    case vk::PhysicalDeviceType::eIntegratedGpu: return 2;
    case vk::PhysicalDeviceType::eVirtualGpu: return 1;
    default: return 0;
  }
}

std::optional<std::uint32_t> drawingQueueOf(vk::PhysicalDevice device) {
  const vk::QueueFlags needed = vk::QueueFlagBits::eGraphics | vk::QueueFlagBits::eCompute;
  const auto families = device.getQueueFamilyProperties();
  for (std::uint32_t i = 0; i < families.size(); ++i)
    if ((families[i].queueFlags & needed) == needed) return i;
  return std::nullopt;
}

// Later headers changed the parameter types of the callback, so they are left to be deduced.
template <class Severity, class Types, class Data>
VKAPI_ATTR VkBool32 VKAPI_CALL noteComplaint(Severity /*severity*/, Types /*types*/, const Data* data,
                                             void* complaints) {
  static_cast<std::string*>(complaints)->append("\n").append(data->pMessage);
  return VK_FALSE;
}

}  // namespace

vk::Format formatOf(ImageFormat format) {
  using enum vk::Format;
  constexpr std::array kFormats{
      eUndefined,        eR32G32B32A32Sfloat, eR16G16B16A16Sfloat, eR32Sfloat,    eR8G8B8A8Unorm,
      eR8G8B8A8Snorm,    eR32G32B32A32Sint,   eR16G16B16A16Sint,   eR8G8B8A8Sint, eR32Sint,
      eR32G32B32A32Uint, eR16G16B16A16Uint,   eR8G8B8A8Uint,       eR32Uint};
  return kFormats[static_cast<std::size_t>(format)];
}

vk::ClearValue clearValueOf(const Channels& channels, Scalar scalar) {
  std::array<std::uint32_t, 4> words{};
  for (std::size_t i = 0; i < 4; ++i) words[i] = wordOf(channels[i], scalar);
  return vk::ClearColorValue(words);
}

void recordBarrier(vk::CommandBuffer commands) {
  const vk::MemoryBarrier barrier{.srcAccessMask = vk::AccessFlagBits::eMemoryWrite,
                                  .dstAccessMask = vk::AccessFlagBits::eMemoryRead | vk::AccessFlagBits::eMemoryWrite |
                                                   vk::AccessFlagBits::eHostRead};
  commands.pipelineBarrier(vk::PipelineStageFlagBits::eAllCommands,
                           vk::PipelineStageFlagBits::eAllCommands | vk::PipelineStageFlagBits::eHost, {}, barrier, {},
                           {});
}

void recordFirstLayout(vk::CommandBuffer commands, const Image& image) {
  const vk::ImageMemoryBarrier barrier{
      .dstAccessMask = vk::AccessFlagBits::eMemoryRead | vk::AccessFlagBits::eMemoryWrite,
      .newLayout = kLayout,
      .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
      .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
      .image = *image.handle,
      .subresourceRange = image.whole};
  commands.pipelineBarrier(vk::PipelineStageFlagBits::eTopOfPipe, vk::PipelineStageFlagBits::eAllCommands, {}, {}, {},
                           barrier);
}

Context::Context(const DeviceOptions& options) {
  void* loader = dlopen("libvulkan.so.1", RTLD_NOW);
  if (!loader) throw noDriver("libvulkan.so.1 is missing");
  VULKAN_HPP_DEFAULT_DISPATCHER.init(
      reinterpret_cast<PFN_vkGetInstanceProcAddr>(dlsym(loader, "vkGetInstanceProcAddr")));
  try {
    openInstance(options.validate);
    chooseDevice(options.name);
  } catch (const vk::SystemError& error) {
    throw noDriver(error.what());
  }
  openDevice();
}

void Context::openInstance(bool validate) {
  const char* layer = "VK_LAYER_KHRONOS_validation";
  const char* extension = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
  const vk::ApplicationInfo application{.pApplicationName = "Refract", .apiVersion = VK_API_VERSION_1_1};
  try {
    instance_ = vk::createInstanceUnique({.pApplicationInfo = &application,
                                          .enabledLayerCount = validate,
                                          .ppEnabledLayerNames = &layer,
                                          .enabledExtensionCount = validate,
                                          .ppEnabledExtensionNames = &extension});
  } catch (const vk::LayerNotPresentError&) {
    throw DeviceError(FailureKind::NoDriver,
                      "the validation layer was not found; install the package vulkan-validationlayers");
  }
  VULKAN_HPP_DEFAULT_DISPATCHER.init(*instance_);
  if (!validate) return;
  messenger_ = instance_->createDebugUtilsMessengerEXTUnique(
      {.messageSeverity =
           vk::DebugUtilsMessageSeverityFlagBitsEXT::eWarning | vk::DebugUtilsMessageSeverityFlagBitsEXT::eError,
       .messageType = vk::DebugUtilsMessageTypeFlagBitsEXT::eValidation,
       .pfnUserCallback = noteComplaint,
       .pUserData = &complaints_});
}

void Context::chooseDevice(const std::string& name) {
  std::string names;
  for (const vk::PhysicalDevice candidate : instance_->enumeratePhysicalDevices()) {
    const vk::PhysicalDeviceProperties properties = candidate.getProperties();
    if (properties.apiVersion < VK_API_VERSION_1_1 || !drawingQueueOf(candidate)) continue;
    names += fmt::format("\n  {}", properties.deviceName.data());
    // Mesa's software device calls itself llvmpipe, and is known as lavapipe.
    std::string known = lowered(properties.deviceName.data());
    if (known.starts_with("llvmpipe")) known += " lavapipe";
    if (known.find(lowered(name)) == std::string::npos) continue;
    if (!physical_ || rankOf(candidate) > rankOf(physical_)) physical_ = candidate;
  }
  if (names.empty()) throw noDriver("no device has Vulkan 1.1");
  if (!physical_)
    throw DeviceError(FailureKind::NoDriver, fmt::format("no Vulkan device is called '{}'; there are:{}", name, names));
  properties_ = physical_.getProperties();
  memory_ = physical_.getMemoryProperties();
  queueFamily_ = *drawingQueueOf(physical_);
}

void Context::openDevice() {
  const auto offered = physical_.enumerateDeviceExtensionProperties();
  std::vector<const char*> extensions;
  const auto take = [&](const char* name) {
    const bool found = std::ranges::any_of(
        offered, [&](const auto& each) { return std::string_view(each.extensionName.data()) == name; });
    if (found) extensions.push_back(name);
    return found;
  };
  vk::PhysicalDeviceMultiviewFeatures multiview;
  vk::PhysicalDeviceShaderDrawParametersFeatures drawParameters{.pNext = &multiview};
  vk::PhysicalDeviceFeatures2 features{.pNext = &drawParameters};
  const auto chain = [&](auto& more) { more.pNext = std::exchange(features.pNext, &more); };
  vk::PhysicalDeviceExtendedDynamicStateFeaturesEXT dynamicState;
  vk::PhysicalDeviceProvokingVertexFeaturesEXT provoking;
  vk::PhysicalDeviceFragmentShaderInterlockFeaturesEXT interlock;
  if (take(VK_EXT_FRAGMENT_SHADER_INTERLOCK_EXTENSION_NAME)) chain(interlock);
  if (take(VK_EXT_EXTENDED_DYNAMIC_STATE_EXTENSION_NAME)) chain(dynamicState);
  if (take(VK_EXT_PROVOKING_VERTEX_EXTENSION_NAME)) chain(provoking);
  take(VK_EXT_SHADER_VIEWPORT_INDEX_LAYER_EXTENSION_NAME);
  physical_.getFeatures2(&features);
  features_ = features.features;
  dynamicFrontFace_ = dynamicState.extendedDynamicState != 0;
  interlock_ = interlock.fragmentShaderPixelInterlock != 0;
  lastVertexProvoking_ = provoking.provokingVertexLast != 0;

  const float priority = 1;
  const vk::DeviceQueueCreateInfo queue{
      .queueFamilyIndex = queueFamily_, .queueCount = 1, .pQueuePriorities = &priority};
  device_ = physical_.createDeviceUnique({.pNext = &features,
                                          .queueCreateInfoCount = 1,
                                          .pQueueCreateInfos = &queue,
                                          .enabledExtensionCount = countOf(extensions),
                                          .ppEnabledExtensionNames = extensions.data()});
  VULKAN_HPP_DEFAULT_DISPATCHER.init(*device_);
  pool_ = device_->createCommandPoolUnique({.queueFamilyIndex = queueFamily_});
  commands_ = device_->allocateCommandBuffers({.commandPool = *pool_, .commandBufferCount = 1}).front();
}

vk::UniqueDeviceMemory Context::allocate(const vk::MemoryRequirements& needs, vk::MemoryPropertyFlags required,
                                         vk::MemoryPropertyFlags liked) const {
  for (const vk::MemoryPropertyFlags flags : {required | liked, required})
    for (std::uint32_t i = 0; i < memory_.memoryTypeCount; ++i)
      if ((needs.memoryTypeBits >> i & 1) != 0 && (memory_.memoryTypes[i].propertyFlags & flags) == flags)
        return device_->allocateMemoryUnique({.allocationSize = needs.size, .memoryTypeIndex = i});
  throw DeviceError(FailureKind::Unsupported, "the device has no suitable memory");
}

Buffer Context::makeBuffer(std::size_t size, vk::BufferUsageFlags usage) const {
  using enum vk::MemoryPropertyFlagBits;
  Buffer buffer;
  buffer.handle = device_->createBufferUnique({.size = size, .usage = usage});
  buffer.memory =
      allocate(device_->getBufferMemoryRequirements(*buffer.handle), eHostVisible | eHostCoherent, eHostCached);
  device_->bindBufferMemory(*buffer.handle, *buffer.memory, 0);
  buffer.bytes = {static_cast<std::byte*>(device_->mapMemory(*buffer.memory, 0, size)), size};
  return buffer;
}

Buffer Context::makeBuffer(std::span<const std::byte> contents, vk::BufferUsageFlags usage) const {
  Buffer buffer = makeBuffer(contents.size(), usage);
  std::ranges::copy(contents, buffer.bytes.begin());
  return buffer;
}

Image Context::makeImage(const vk::ImageCreateInfo& info, vk::ImageViewType viewType) const {
  Image image;
  image.handle = device_->createImageUnique(info);
  image.memory =
      allocate(device_->getImageMemoryRequirements(*image.handle), {}, vk::MemoryPropertyFlagBits::eDeviceLocal);
  device_->bindImageMemory(*image.handle, *image.memory, 0);
  const bool depth = info.format == kDepthFormat || info.format == vk::Format::eD32Sfloat;
  image.whole = {.aspectMask = depth ? vk::ImageAspectFlagBits::eDepth : vk::ImageAspectFlagBits::eColor,
                 .levelCount = info.mipLevels,
                 .layerCount = info.arrayLayers};
  image.view = device_->createImageViewUnique(
      {.image = *image.handle, .viewType = viewType, .format = info.format, .subresourceRange = image.whole});
  return image;
}

void Context::run(FunctionRef<void(vk::CommandBuffer)> record) {
  device_->resetCommandPool(*pool_);
  commands_.begin({.flags = vk::CommandBufferUsageFlagBits::eOneTimeSubmit});
  record(commands_);
  recordBarrier(commands_);
  commands_.end();
  throwIfInvalid();
  const vk::Queue queue = device_->getQueue(queueFamily_, 0);
  queue.submit(vk::SubmitInfo{.commandBufferCount = 1, .pCommandBuffers = &commands_});
  queue.waitIdle();
  throwIfInvalid();
}

void Context::throwIfInvalid() {
  if (!complaints_.empty())
    throw DeviceError(FailureKind::Refused, "the validation layer objects:" + std::exchange(complaints_, {}));
}

}  // namespace refract::vulkan
