#include "core/devices/vulkan/target.h"

namespace refract::vulkan {
namespace {

constexpr vk::Format kTargetDepthFormat = vk::Format::eD32Sfloat;

constexpr vk::SubpassDependency kBetweenDraws{
    .srcStageMask = vk::PipelineStageFlagBits::eColorAttachmentOutput | vk::PipelineStageFlagBits::eFragmentShader,
    .dstStageMask = vk::PipelineStageFlagBits::eFragmentShader,
    .srcAccessMask = vk::AccessFlagBits::eColorAttachmentWrite | vk::AccessFlagBits::eShaderWrite,
    .dstAccessMask =
        vk::AccessFlagBits::eInputAttachmentRead | vk::AccessFlagBits::eShaderRead | vk::AccessFlagBits::eShaderWrite,
    .dependencyFlags = vk::DependencyFlagBits::eByRegion};

vk::UniqueRenderPass makePass(const Context& context, const TargetShape& shape) {
  std::vector<vk::AttachmentDescription> attachments;
  std::vector<vk::AttachmentReference> references;
  const auto add = [&](vk::Format format) {
    references.push_back({countOf(attachments), kLayout});
    attachments.push_back({.format = format,
                           .samples = static_cast<vk::SampleCountFlagBits>(shape.samples),
                           .loadOp = vk::AttachmentLoadOp::eClear,
                           .stencilLoadOp = vk::AttachmentLoadOp::eDontCare,
                           .stencilStoreOp = vk::AttachmentStoreOp::eDontCare,
                           .initialLayout = kLayout,
                           .finalLayout = kLayout});
  };
  for (const ColorOutput& color : shape.colors) add(formatOf(color.format));
  if (shape.hasDepth) add(kTargetDepthFormat);
  const vk::SubpassDescription subpass{.inputAttachmentCount = shape.fetched ? countOf(shape.colors) : 0,
                                       .pInputAttachments = references.data(),
                                       .colorAttachmentCount = countOf(shape.colors),
                                       .pColorAttachments = references.data(),
                                       .pDepthStencilAttachment = shape.hasDepth ? &references.back() : nullptr};
  return context.device().createRenderPassUnique({.attachmentCount = countOf(attachments),
                                                  .pAttachments = attachments.data(),
                                                  .subpassCount = 1,
                                                  .pSubpasses = &subpass,
                                                  .dependencyCount = 1,
                                                  .pDependencies = &kBetweenDraws});
}

}  // namespace

Target::Target(Context& context, TargetShape shape) : shape_(std::move(shape)), pass_(makePass(context, shape_)) {
  using enum vk::ImageUsageFlagBits;
  const vk::Extent2D extent = extentOf(shape_.size);
  const auto layers = static_cast<std::uint32_t>(shape_.layers);
  const auto makeImage = [&](vk::Format format, int samples, vk::ImageUsageFlags usage) {
    Image image = context.makeImage({.imageType = vk::ImageType::e2D,
                                     .format = format,
                                     .extent = {extent.width, extent.height, 1},
                                     .mipLevels = 1,
                                     .arrayLayers = layers,
                                     .samples = static_cast<vk::SampleCountFlagBits>(samples),
                                     .usage = usage},
                                    layers > 1 ? vk::ImageViewType::e2DArray : vk::ImageViewType::e2D);
    context.run([&](vk::CommandBuffer commands) { recordFirstLayout(commands, image); });
    return image;
  };
  std::vector<vk::ImageView> views;
  for (const ColorOutput& color : shape_.colors) {
    views.push_back(*colors_
                         .emplace_back(makeImage(formatOf(color.format), shape_.samples,
                                                 eColorAttachment | eInputAttachment | eTransferSrc))
                         .view);
    if (shape_.samples > 1)
      resolved_.push_back(makeImage(formatOf(color.format), 1, eColorAttachment | eTransferSrc | eTransferDst));
  }
  if (shape_.hasDepth) {
    depth_ = makeImage(kTargetDepthFormat, shape_.samples, eDepthStencilAttachment);
    views.push_back(*depth_.view);
  }
  framebuffer_ = context.device().createFramebufferUnique({.renderPass = *pass_,
                                                           .attachmentCount = countOf(views),
                                                           .pAttachments = views.data(),
                                                           .width = extent.width,
                                                           .height = extent.height,
                                                           .layers = layers});
  for (std::size_t i = 0; i < colors_.size(); ++i)
    pixels_.push_back(context.makeBuffer(shape_.bytesInLayer(i) * layers, vk::BufferUsageFlagBits::eTransferDst));
}

void Target::recordBegin(vk::CommandBuffer commands, const Scene& scene) const {
  std::vector<vk::ClearValue> values;
  values.reserve(shape_.colors.size() + 1);
  for (const ColorOutput& color : shape_.colors)
    values.push_back(clearValueOf(refract::clearValueOf(color, scene), color.scalar()));
  if (shape_.hasDepth) values.emplace_back(vk::ClearDepthStencilValue{.depth = 1});
  commands.beginRenderPass({.renderPass = *pass_,
                            .framebuffer = *framebuffer_,
                            .renderArea = {.extent = extentOf(shape_.size)},
                            .clearValueCount = countOf(values),
                            .pClearValues = values.data()},
                           vk::SubpassContents::eInline);
}

void Target::recordBetweenDraws(vk::CommandBuffer commands) {
  const vk::MemoryBarrier barrier{.srcAccessMask = kBetweenDraws.srcAccessMask,
                                  .dstAccessMask = kBetweenDraws.dstAccessMask};
  commands.pipelineBarrier(kBetweenDraws.srcStageMask, kBetweenDraws.dstStageMask, kBetweenDraws.dependencyFlags,
                           barrier, {}, {});
}

void Target::recordEnd(vk::CommandBuffer commands) const {
  commands.endRenderPass();
  recordBarrier(commands);
  const vk::Extent3D extent{extentOf(shape_.size).width, extentOf(shape_.size).height, 1};
  const vk::ImageSubresourceLayers all{.aspectMask = vk::ImageAspectFlagBits::eColor,
                                       .layerCount = static_cast<std::uint32_t>(shape_.layers)};
  for (std::size_t i = 0; i < resolved_.size(); ++i) {
    commands.resolveImage(*colors_[i].handle, kLayout, *resolved_[i].handle, kLayout,
                          vk::ImageResolve{.srcSubresource = all, .dstSubresource = all, .extent = extent});
    recordBarrier(commands);
  }
  for (std::size_t i = 0; i < colors_.size(); ++i)
    commands.copyImageToBuffer(*(resolved_.empty() ? colors_ : resolved_)[i].handle, kLayout, *pixels_[i].handle,
                               vk::BufferImageCopy{.imageSubresource = all, .imageExtent = extent});
}

void Target::addPictures(Frame& frame) const {
  for (std::size_t i = 0; i < pixels_.size(); ++i)
    for (int layer = 0; layer < shape_.layers; ++layer)
      addLayer(frame, shape_, pixels_[i].bytes.subspan(layer * shape_.bytesInLayer(i), shape_.bytesInLayer(i)));
}

}  // namespace refract::vulkan
