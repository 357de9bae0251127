#include "core/devices/draw_setup.h"

#include <cstring>

#include "core/devices/buffer_contents.h"
#include "core/devices/texels.h"
#include "core/render/orientation.h"
#include "core/render/uniform_values.h"

namespace refract {
namespace {

int viewCountOf(const DriverProgram& program) { return std::max(program.find(Stage::Vertex)->layout.viewCount, 1); }
int layerCountOf(const DriverProgram& program, const Scene& scene) {
  return std::max(scene.layers, program.viewsAreLayers ? viewCountOf(program) : 1);
}

}  // namespace

Orientation orientationOf(const DriverProgram& program, const Scene& scene) {
  return program.route == Route::Vulkan ? scene.orientation : kBottomRowFirst;
}

TargetShape targetShapeOf(const DriverProgram& program, const Scene& scene) {
  return {.size = mappingOf(orientationOf(program, scene)).turned(scene.size),
          .samples = scene.samples,
          .layers = layerCountOf(program, scene),
          .hasDepth = scene.mesh->isBody,
          .fetched = program.fetches,
          .isBuffer = !program.wiring.buffer.empty(),
          .colors = program.colorOutputs};
}

Channels clearValueOf(const ColorOutput& output, const Scene& scene) {
  Channels value{scene.clearColor[0], scene.clearColor[1], scene.clearColor[2], scene.clearColor[3]};
  if (output.components > 0 && output.components < 4) value[3] = 1;
  if (output.scalar() != Scalar::Float)
    for (double& channel : value) channel *= output.scalar() == Scalar::Int ? 127 : 255;
  return value;
}

void addLayer(Frame& frame, const TargetShape& shape, std::span<const std::byte> pixels) {
  if (shape.isBuffer) {
    if (frame.drawnBuffer.empty()) frame.drawnBuffer.assign(pixels.begin(), pixels.end());
    return;
  }
  Picture& picture = frame.surface.pixels.empty() ? frame.surface : frame.otherLayers.emplace_back();
  const auto* first = reinterpret_cast<const Pixel*>(pixels.data());
  picture.size = shape.size;
  picture.pixels.assign(first, first + shape.size.area());
}

DriverUniforms driverUniformsOf(const DriverProgram& program, const Scene& scene, std::size_t draw) {
  DriverUniforms values;
  if (program.find(Stage::Compute)) return values;
  const SurfaceMapping mapping = mappingOf(orientationOf(program, scene));
  values.swapXY = mapping.swapXY;
  values.halfSize = {scene.size.width / 2.0F, scene.size.height / 2.0F};
  values.windowSigns = mapping.windowSigns();
  values.positionSigns = mapping.signs;
  values.drawId = static_cast<std::int32_t>(draw);
  values.baseVertex = static_cast<std::int32_t>(scene.draws[draw].baseVertex);
  values.baseInstance = static_cast<std::int32_t>(scene.draws[draw].baseInstance);
  values.sampleCount = scene.samples;
  values.layered = layerCountOf(program, scene) > 1;
  for (const auto& [name, given] : scene.uniforms) {
    if (given.empty() || !(given[0] >= 0 && given[0] <= UINT32_MAX)) continue;
    if (name == kDitherUniform) values.dither = static_cast<std::uint32_t>(given[0]);
    if (name == kClipMaskUniform) values.clipDistanceMask = static_cast<std::uint32_t>(given[0]);
  }
  if (scene.blendEquation) values.blendEquation = 1 + static_cast<std::uint32_t>(*scene.blendEquation);
  return values;
}

std::uint32_t instanceCountOf(const DriverProgram& program, const Draw& draw) {
  return draw.instances * viewCountOf(program);
}

std::array<std::uint32_t, 3> workGroupsOf(const DriverProgram& program, const Scene& scene) {
  const std::array<std::int32_t, 3> local = program.find(Stage::Compute)->layout.localSize;
  std::array<std::size_t, 3> wanted{1, 1, 1};
  if (const ReflectedOpaque* image = shownImageOf(program)) {
    const Size size = imageSizeOf(image->type->shape, scene.size);
    wanted = {static_cast<std::size_t>(size.width), static_cast<std::size_t>(size.height),
              static_cast<std::size_t>(layerCountOf(image->type->shape))};
    if (image->type->shape == TextureShape::Buffer) wanted = {size.area(), 1, 1};
  } else {
    for (const ReflectedBlock& block : program.reflection.storageBlocks)
      wanted[0] = std::max(wanted[0], openLengthOf(block, scene));
    if (wanted[0] == scene.size.area() && local[1] > 1)
      wanted = {static_cast<std::size_t>(scene.size.width), static_cast<std::size_t>(scene.size.height), 1};
  }
  constexpr std::size_t kMostGroups = 65535;
  std::array<std::uint32_t, 3> groups{};
  for (std::size_t axis = 0; axis < 3; ++axis) {
    const std::size_t count =
        scene.workGroups ? (*scene.workGroups)[axis] : (wanted[axis] - 1) / std::max(local[axis], 1) + 1;
    groups[axis] = std::min(count, kMostGroups);
  }
  return groups;
}

}  // namespace refract
