#include "core/devices/vulkan/texture.h"

#include "core/ast/memory_layout.h"

namespace refract::vulkan {
namespace {

vk::ImageViewType viewTypeOf(TextureShape shape) {
  using enum vk::ImageViewType;
  if (isCube(shape)) return isLayered(shape) ? eCubeArray : eCube;
  if (shape == TextureShape::Volume) return e3D;
  return isLayered(shape) ? e2DArray : e2D;
}

vk::Format formatOf(const Texels& texels) {
  return texels.type->shadow ? kDepthFormat : vulkan::formatOf(texels.format);
}

vk::Extent3D extentAt(const Texels& texels, std::size_t level) {
  const vk::Extent2D flat = extentOf(texels.sizeAt(level));
  return {flat.width, flat.height, static_cast<std::uint32_t>(texels.isVolume() ? texels.depthAt(level) : 1)};
}

Image makeImage(const Context& context, const Texels& texels) {
  using enum vk::ImageUsageFlagBits;
  const TextureShape shape = texels.type->shape;
  vk::ImageUsageFlags usage = texels.type->isSampler() ? eSampled : eStorage | eTransferSrc;
  usage |= isMultisample(shape) ? eColorAttachment : eTransferDst;
  return context.makeImage({.flags = isCube(shape) ? vk::ImageCreateFlagBits::eCubeCompatible : vk::ImageCreateFlags(),
                            .imageType = texels.isVolume() ? vk::ImageType::e3D : vk::ImageType::e2D,
                            .format = formatOf(texels),
                            .extent = extentAt(texels, 0),
                            .mipLevels = countOf(texels.levels),
                            .arrayLayers = static_cast<std::uint32_t>(texels.isVolume() ? 1 : texels.depth),
                            .samples = static_cast<vk::SampleCountFlagBits>(isMultisample(shape) ? kTextureSamples : 1),
                            .usage = usage},
                           viewTypeOf(shape));
}

vk::UniqueSampler makeSampler(const Context& context, const Type* type, Sampling sampling) {
  const vk::Filter filter =
      isFiltered(type) && sampling.filter != Filter::Nearest ? vk::Filter::eLinear : vk::Filter::eNearest;
  constexpr std::array kWraps{vk::SamplerAddressMode::eRepeat, vk::SamplerAddressMode::eClampToEdge,
                              vk::SamplerAddressMode::eMirroredRepeat};
  const vk::SamplerAddressMode wrap = kWraps[static_cast<std::size_t>(sampling.wrap)];
  return context.device().createSamplerUnique(
      {.magFilter = filter,
       .minFilter = filter,
       .mipmapMode = isFiltered(type) ? vk::SamplerMipmapMode::eLinear : vk::SamplerMipmapMode::eNearest,
       .addressModeU = wrap,
       .addressModeV = wrap,
       .addressModeW = wrap,
       .compareEnable = type->shadow,
       .compareOp = vk::CompareOp::eLessOrEqual,
       .maxLod = VK_LOD_CLAMP_NONE});
}

// Nothing can be copied into a multisampled image, so each of its texels is cleared to its value.
void fillByClearing(Context& context, const Texels& texels, const Image& image) {
  const vk::AttachmentDescription attachment{.format = formatOf(texels),
                                             .samples = static_cast<vk::SampleCountFlagBits>(kTextureSamples),
                                             .loadOp = vk::AttachmentLoadOp::eDontCare,
                                             .finalLayout = kLayout};
  const vk::AttachmentReference reference{0, kLayout};
  const vk::SubpassDescription subpass{.colorAttachmentCount = 1, .pColorAttachments = &reference};
  const auto pass = context.device().createRenderPassUnique(
      {.attachmentCount = 1, .pAttachments = &attachment, .subpassCount = 1, .pSubpasses = &subpass});
  const vk::Extent2D extent = extentOf(texels.size);
  const auto framebuffer = context.device().createFramebufferUnique({.renderPass = *pass,
                                                                     .attachmentCount = 1,
                                                                     .pAttachments = &*image.view,
                                                                     .width = extent.width,
                                                                     .height = extent.height,
                                                                     .layers = image.whole.layerCount});
  context.run([&](vk::CommandBuffer commands) {
    commands.beginRenderPass({.renderPass = *pass, .framebuffer = *framebuffer, .renderArea = {.extent = extent}},
                             vk::SubpassContents::eInline);
    for (int layer = 0; layer < texels.depth; ++layer)
      for (int y = 0; y < texels.size.height; ++y)
        for (int x = 0; x < texels.size.width; ++x)
          commands.clearAttachments(
              vk::ClearAttachment{vk::ImageAspectFlagBits::eColor, 0,
                                  clearValueOf(texels.channelsAt(x, y, layer), texels.type->scalar)},
              vk::ClearRect{{{x, y}, {1, 1}}, static_cast<std::uint32_t>(layer), 1});
    commands.endRenderPass();
  });
}

}  // namespace

Texture::Texture(Context& context, const Texels& texels, Sampling sampling) {
  using enum vk::BufferUsageFlagBits;
  if (texels.type->shape == TextureShape::Buffer) {
    buffer = context.makeBuffer(texels.levels[0], texels.type->isSampler() ? eUniformTexelBuffer : eStorageTexelBuffer);
    bufferView = context.device().createBufferViewUnique(
        {.buffer = *buffer.handle, .format = formatOf(texels), .range = VK_WHOLE_SIZE});
    return;
  }
  image = makeImage(context, texels);
  if (isCube(texels.type->shape) && (texels.type->isImage() || !isFiltered(texels.type)))
    faces = context.device().createImageViewUnique({.image = *image.handle,
                                                    .viewType = vk::ImageViewType::e2DArray,
                                                    .format = formatOf(texels),
                                                    .subresourceRange = image.whole});
  if (texels.type->isSampler()) sampler = makeSampler(context, texels.type, sampling);
  if (isMultisample(texels.type->shape)) {
    fillByClearing(context, texels, image);
    return;
  }

  std::vector<vk::BufferImageCopy> copies;
  std::size_t size = 0;
  for (std::uint32_t level = 0; level < texels.levels.size(); ++level) {
    copies.push_back({.bufferOffset = size,
                      .imageSubresource = {image.whole.aspectMask, level, 0, image.whole.layerCount},
                      .imageExtent = extentAt(texels, level)});
    size += roundUp(texels.levels[level].size(), 4);
  }
  Buffer staging = context.makeBuffer(size, eTransferSrc | eTransferDst);
  for (std::size_t level = 0; level < copies.size(); ++level)
    std::ranges::copy(texels.levels[level], &staging.bytes[copies[level].bufferOffset]);
  context.run([&](vk::CommandBuffer commands) {
    recordFirstLayout(commands, image);
    commands.copyBufferToImage(*staging.handle, *image.handle, kLayout, copies);
  });
  firstLevel = copies.front();
  if (!texels.type->isSampler()) buffer = std::move(staging);
}

void Texture::recordReadBack(vk::CommandBuffer commands) const {
  if (image.handle) commands.copyImageToBuffer(*image.handle, kLayout, *buffer.handle, firstLevel);
}

}  // namespace refract::vulkan
