#include "core/devices/vulkan/pipeline.h"
#include "core/render/orientation.h"

namespace refract {
namespace vulkan {
namespace {

struct Geometry {
  Buffer vertices;
  Buffer indices;
};

std::string describe(const vk::SystemError& error) {
  const auto result = static_cast<vk::Result>(error.code().value());
  if (result == vk::Result::eErrorOutOfHostMemory || result == vk::Result::eErrorOutOfDeviceMemory)
    return "the Vulkan driver ran out of memory";
  return fmt::format("the Vulkan driver failed ({}); --validate may tell why", error.what());
}

class VulkanDevice final : public Device {
public:
  explicit VulkanDevice(const DeviceOptions& options)
      : context_(options),
        constants_(
            context_.makeBuffer(std::as_bytes(std::span(&kConstants, 1)), vk::BufferUsageFlagBits::eVertexBuffer)) {}

  Frame draw(const DriverProgram& program, const PassScene& scene) override {
    textures_.dropKeys([](const TextureKey& key) { return key.isStale(); });
    Frame frame;
    frame.device = context_.properties().deviceName.data();
    try {
      if (program.find(Stage::Compute)) {
        dispatch(program, scene, frame);
      } else {
        rasterize(program, scene, frame);
      }
    } catch (const vk::DeviceLostError&) {
      throw DeviceError(FailureKind::Crashed, "the Vulkan device was lost; does every loop in the shader end?");
    } catch (const vk::SystemError& error) {
      context_.throwIfInvalid();
      throw DeviceError(FailureKind::Refused, describe(error));
    }
    return frame;
  }

private:
  static constexpr ConstantAttributes kConstants{};

  const Pipeline& pipelineFor(PipelineKey key, const DriverProgram& program, Bindings& bindings, vk::RenderPass pass,
                              Frame& frame) {
    for (const StageCode& code : program.stages) key.code.emplace_back(code.stage, code.words);
    key.layouts = bindings.layouts();
    const Pipeline& pipeline = pipelines_.get(key, [&] {
      frame.builtPipeline = true;
      return Pipeline(context_, key, pass);
    });
    bindings.writeDescriptors(pipeline.setLayouts());
    return pipeline;
  }

  void dispatch(const DriverProgram& program, const PassScene& scene, Frame& frame) {
    Bindings bindings(context_, textures_, program, scene, nullptr);
    const Pipeline& pipeline = pipelineFor({}, program, bindings, {}, frame);
    const std::array<std::uint32_t, 3> groups = workGroupsOf(program, scene);
    context_.run([&](vk::CommandBuffer commands) {
      commands.bindPipeline(vk::PipelineBindPoint::eCompute, pipeline.handle());
      bindings.recordBind(commands, vk::PipelineBindPoint::eCompute, pipeline.layout(), 0);
      commands.dispatch(groups[0], groups[1], groups[2]);
      bindings.recordReadBack(commands);
    });
    bindings.addBuffers(frame);
  }

  void rasterize(const DriverProgram& program, const PassScene& scene, Frame& frame) {
    if (program.needsInterlock && !context_.hasInterlock())
      throw DeviceError(FailureKind::Unsupported,
                        "this device has no fragment interlock; switch the feature coherent-fetch off");
    const TargetShape shape = targetShapeOf(program, scene);
    const Target& target = targets_.get(shape, [&] { return Target(context_, shape); });
    const Assembly assembly = assemblyOf(program, *scene.mesh);
    const Geometry& geometry = geometries_.get({scene.mesh, assembly}, [&] {
      const std::vector<std::uint32_t> indices = indicesOf(*scene.mesh, assembly);
      return Geometry{
          context_.makeBuffer(std::as_bytes(std::span(scene.mesh->vertices)), vk::BufferUsageFlagBits::eVertexBuffer),
          context_.makeBuffer(std::as_bytes(std::span(indices)), vk::BufferUsageFlagBits::eIndexBuffer)};
    });
    Bindings bindings(context_, textures_, program, scene, &target);

    const Orientation orientation = orientationOf(program, scene);
    const vk::FrontFace frontFace = orientation.flipY ? vk::FrontFace::eCounterClockwise : vk::FrontFace::eClockwise;
    PipelineKey key;
    key.attributes = attributesOf(program);
    key.assembly = assembly;
    key.culling = scene.culling;
    key.target = shape;
    key.target.size = {};
    key.target.layers = 1;
    if (!context_.hasDynamicFrontFace()) key.frontFace = frontFace;
    key.swapXY = program.swapIsSpecialized && mappingOf(orientation).swapXY;
    const Pipeline& pipeline = pipelineFor(std::move(key), program, bindings, target.pass(), frame);

    context_.run([&](vk::CommandBuffer commands) {
      target.recordBegin(commands, scene);
      commands.bindPipeline(vk::PipelineBindPoint::eGraphics, pipeline.handle());
      commands.setViewport(0, viewportOf(shape.size, program.route));
      commands.setScissor(0, vk::Rect2D{.extent = extentOf(shape.size)});
      if (context_.hasDynamicFrontFace()) commands.setFrontFaceEXT(frontFace);
      for (std::size_t i = 0; i < scene.draws.size(); ++i) {
        if (i > 0 || program.fetches) Target::recordBetweenDraws(commands);
        bindings.recordBind(commands, vk::PipelineBindPoint::eGraphics, pipeline.layout(), i);
        recordDraw(commands, program, geometry, scene.draws[i]);
      }
      target.recordEnd(commands);
      bindings.recordReadBack(commands);
    });
    target.addPictures(frame);
    bindings.addBuffers(frame);
  }

  // In Direct3D the y of clip space runs against the rows.
  static vk::Viewport viewportOf(Size size, Route route) {
    const auto width = static_cast<float>(size.width);
    const auto height = static_cast<float>(size.height);
    return route == Route::Vulkan ? vk::Viewport{0, 0, width, height, 0, 1}
                                  : vk::Viewport{0, height, width, -height, 0, 1};
  }

  // In Direct3D the vertex and instance numbers do not include their bases.
  void recordDraw(vk::CommandBuffer commands, const DriverProgram& program, const Geometry& geometry,
                  const Draw& draw) const {
    const bool direct3d = program.route != Route::Vulkan;
    commands.bindVertexBuffers(kMeshBinding, *geometry.vertices.handle,
                               vk::DeviceSize{direct3d ? draw.baseVertex * sizeof(Vertex) : 0});
    commands.bindVertexBuffers(kConstantBinding, *constants_.handle, vk::DeviceSize{0});
    commands.bindIndexBuffer(*geometry.indices.handle, 0, vk::IndexType::eUint32);
    commands.drawIndexed(countOf(geometry.indices.words()), instanceCountOf(program, draw), 0,
                         static_cast<std::int32_t>(direct3d ? 0 : draw.baseVertex), direct3d ? 0 : draw.baseInstance);
  }

  Context context_;
  Buffer constants_;
  Recent<TargetShape, Target> targets_{4};
  Recent<GeometryKey, Geometry> geometries_{2};
  TextureCache textures_{kTexturesKept};
  Recent<PipelineKey, Pipeline> pipelines_{2 * kMostRenderPasses};
};

}  // namespace
}  // namespace vulkan

std::unique_ptr<Device> openVulkanDevice(const DeviceOptions& options) {
  try {
    return std::make_unique<vulkan::VulkanDevice>(options);
  } catch (const vk::SystemError& error) {
    throw DeviceError(FailureKind::NoDriver, fmt::format("the Vulkan device cannot be opened: {}", error.what()));
  }
}

}  // namespace refract
