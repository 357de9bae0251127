#include "core/devices/vulkan/pipeline.h"

namespace refract::vulkan {
namespace {

constexpr std::array kCullModes{vk::CullModeFlagBits::eNone, vk::CullModeFlagBits::eFront, vk::CullModeFlagBits::eBack};

vk::PrimitiveTopology topologyOf(Assembly assembly) {
  using enum vk::PrimitiveTopology;
  switch (assembly.primitive) {
    case Primitive::Points: return ePointList;
    case Primitive::Lines: return eLineList;
    case Primitive::LinesAdjacency: return eLineListWithAdjacency;
    case Primitive::Triangles: return eTriangleList;
    case Primitive::TrianglesAdjacency: return eTriangleListWithAdjacency;
    default: return ePatchList;
  }
}

vk::UniquePipeline makeGraphicsPipeline(const Context& context, const PipelineKey& key,
                                        std::span<const vk::PipelineShaderStageCreateInfo> stages,
                                        vk::PipelineLayout layout, vk::RenderPass pass) {
  const std::array<vk::VertexInputBindingDescription, 2> buffers{
      {{kMeshBinding, sizeof(Vertex)}, {kConstantBinding, 0}}};
  const vk::PipelineVertexInputStateCreateInfo input{.vertexBindingDescriptionCount = countOf(buffers),
                                                     .pVertexBindingDescriptions = buffers.data(),
                                                     .vertexAttributeDescriptionCount = countOf(key.attributes),
                                                     .pVertexAttributeDescriptions = key.attributes.data()};
  const vk::PipelineInputAssemblyStateCreateInfo assembly{.topology = topologyOf(key.assembly)};
  // OpenGL's conventions: the domain starts at the lower left, and a flat value is that of the last vertex.
  const vk::PipelineTessellationDomainOriginStateCreateInfo origin{.domainOrigin =
                                                                       vk::TessellationDomainOrigin::eLowerLeft};
  const vk::PipelineRasterizationProvokingVertexStateCreateInfoEXT provoking{
      .provokingVertexMode = vk::ProvokingVertexModeEXT::eLastVertex};
  const vk::PipelineTessellationStateCreateInfo tessellation{.pNext = &origin,
                                                             .patchControlPoints = key.assembly.vertices};
  const vk::PipelineViewportStateCreateInfo viewport{.viewportCount = 1, .scissorCount = 1};
  const vk::PipelineRasterizationStateCreateInfo raster{
      .pNext = context.hasLastVertexProvoking() ? &provoking : nullptr,
      .cullMode = kCullModes[static_cast<std::size_t>(key.culling)],
      .frontFace = key.frontFace,
      .lineWidth = 1};
  const vk::PipelineMultisampleStateCreateInfo multisample{
      .rasterizationSamples = static_cast<vk::SampleCountFlagBits>(key.target.samples)};
  const vk::PipelineDepthStencilStateCreateInfo depth{.depthTestEnable = key.target.hasDepth,
                                                      .depthWriteEnable = key.target.hasDepth,
                                                      .depthCompareOp = vk::CompareOp::eLess};

  std::vector<vk::PipelineColorBlendAttachmentState> colors;
  colors.reserve(key.target.colors.size());
  for (const ColorOutput& color : key.target.colors)
    colors.push_back(
        {.blendEnable = color.hasSecondSource,
         .srcColorBlendFactor = vk::BlendFactor::eOne,
         .dstColorBlendFactor = color.hasSecondSource ? vk::BlendFactor::eSrc1Color : vk::BlendFactor::eZero,
         .srcAlphaBlendFactor = vk::BlendFactor::eOne,
         .dstAlphaBlendFactor = color.hasSecondSource ? vk::BlendFactor::eSrc1Alpha : vk::BlendFactor::eZero,
         .colorWriteMask = vk::ColorComponentFlags((1U << color.components) - 1)});
  const vk::PipelineColorBlendStateCreateInfo blend{.attachmentCount = countOf(colors), .pAttachments = colors.data()};
  const std::array dynamics{vk::DynamicState::eViewport, vk::DynamicState::eScissor, vk::DynamicState::eFrontFaceEXT};
  const vk::PipelineDynamicStateCreateInfo dynamic{.dynamicStateCount = context.hasDynamicFrontFace() ? 3U : 2U,
                                                   .pDynamicStates = dynamics.data()};

  return context.device()
      .createGraphicsPipelineUnique({}, {.stageCount = countOf(stages),
                                         .pStages = stages.data(),
                                         .pVertexInputState = &input,
                                         .pInputAssemblyState = &assembly,
                                         .pTessellationState = key.assembly.isPatches() ? &tessellation : nullptr,
                                         .pViewportState = &viewport,
                                         .pRasterizationState = &raster,
                                         .pMultisampleState = &multisample,
                                         .pDepthStencilState = &depth,
                                         .pColorBlendState = &blend,
                                         .pDynamicState = &dynamic,
                                         .layout = layout,
                                         .renderPass = pass})
      .value;
}

void checkStage(const Context& context, Stage stage) {
  const bool lacking = (stage == Stage::Geometry && !context.features().geometryShader) ||
                       (stage == Stage::TessControl && !context.features().tessellationShader);
  if (lacking) throw DeviceError(FailureKind::Unsupported, fmt::format("this device has no {} shaders", nameOf(stage)));
}

}  // namespace

std::vector<vk::VertexInputAttributeDescription> attributesOf(const DriverProgram& program) {
  std::vector<vk::VertexInputAttributeDescription> attributes;
  for (const AttributeFeed& feed : attributeFeedsOf(program)) {
    const std::uint32_t location = feed.input->location + feed.column;
    const Scalar scalar = feed.input->type->scalar;
    if (feed.offset) {
      attributes.push_back({location, kMeshBinding, vk::Format::eR32G32B32A32Sfloat, *feed.offset});
    } else if (scalar == Scalar::Float) {
      attributes.push_back({location, kConstantBinding, vk::Format::eR32G32B32A32Sfloat, feed.identityColumn * 16});
    } else {
      attributes.push_back({location, kConstantBinding,
                            formatOf(scalar == Scalar::Int ? ImageFormat::Rgba32i : ImageFormat::Rgba32ui),
                            offsetof(ConstantAttributes, integers)});
    }
  }
  return attributes;
}

Pipeline::Pipeline(Context& context, const PipelineKey& key, vk::RenderPass pass) {
  const vk::Device device = context.device();
  for (std::size_t set = 0; set < kSetCount; ++set) {
    setLayouts_[set] = *ownedSetLayouts_.emplace_back(device.createDescriptorSetLayoutUnique(
        {.bindingCount = countOf(key.layouts[set]), .pBindings = key.layouts[set].data()}));
  }
  layout_ = device.createPipelineLayoutUnique({.setLayoutCount = kSetCount, .pSetLayouts = setLayouts_.data()});

  const vk::Bool32 swap = key.swapXY;
  const vk::SpecializationMapEntry swapEntry{0, 0, sizeof swap};
  const vk::SpecializationInfo constants{1, &swapEntry, sizeof swap, &swap};
  std::vector<vk::UniqueShaderModule> modules;
  std::vector<vk::PipelineShaderStageCreateInfo> stages;
  for (const auto& [stage, words] : key.code) {
    checkStage(context, stage);
    modules.push_back(
        device.createShaderModuleUnique({.codeSize = words.size() * sizeof(std::uint32_t), .pCode = words.data()}));
    stages.push_back(
        {.stage = stageFlagOf(stage), .module = *modules.back(), .pName = "main", .pSpecializationInfo = &constants});
  }
  context.throwIfInvalid();
  handle_ = pass ? makeGraphicsPipeline(context, key, stages, *layout_, pass)
                 : device.createComputePipelineUnique({}, {.stage = stages.front(), .layout = *layout_}).value;
  context.throwIfInvalid();
}

}  // namespace refract::vulkan
