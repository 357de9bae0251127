#include "core/devices/pass_runner.h"

#include "core/devices/buffer_contents.h"
#include "core/devices/draw_setup.h"
#include "core/render/orientation.h"

namespace refract {
namespace {

// Zero where `bytes` falls short.
std::shared_ptr<Texels> bufferOf(const DriverProgram& program, Size size, std::vector<std::byte> bytes) {
  auto texels = std::make_shared<Texels>();
  texels->type = textureType(TypeKind::Sampler, Scalar::Float, TextureShape::Flat);
  texels->format = program.colorOutputs[0].format;
  texels->size = size;
  bytes.resize(size.area() * TexelFormat(texels->format).size());
  texels->levels.push_back(std::move(bytes));
  return texels;
}

// Hosts tell a shader the sizes of its textures: `u_tex0Resolution`, `iChannelResolution[0]`.
void addTextureSizes(PassScene& scene, const Reflection& reflection) {
  constexpr std::string_view kChannel = "iChannel";
  for (const ReflectedOpaque& sampler : reflection.samplers) {
    const TextureKey key = textureKeyOf(sampler, 0, scene);
    const Size size = samplerSizeOf(key);
    const std::vector<double> values{static_cast<double>(size.width), static_cast<double>(size.height)};
    if (sampler.name.starts_with(kChannel) && !scene.uniforms.contains("iChannelResolution")) {
      const double depth = sampler.type->shape == TextureShape::Volume ? layerCountOf(sampler.type->shape) : 1;
      scene.uniforms.try_emplace(fmt::format("iChannelResolution[{}]", sampler.name.substr(kChannel.size())),
                                 std::vector{values[0], values[1], depth});
    }
    // A size of zero is how shaders learn that they were given no picture.
    if (key.picture || key.drawn) scene.uniforms.try_emplace(sampler.name + "Resolution", values);
  }
}

}  // namespace

void PassRunner::moveTo(const Scene& scene, std::span<const DriverProgram> programs) {
  if (scene.frame < frame_ || scene.size != size_ || programs.front().route != route_) {
    before_.clear();
  } else if (scene.frame > frame_) {
    before_ = after_;
  }
  frame_ = scene.frame;
  size_ = scene.size;
  route_ = programs.front().route;

  after_.clear();
  for (const DriverProgram& program : programs) {
    if (program.wiring.buffer.empty()) continue;
    const auto kept = before_.find(program.wiring.buffer);
    const bool fits = kept != before_.end() && kept->second->format == program.colorOutputs[0].format;
    after_[program.wiring.buffer] = fits ? kept->second : bufferOf(program, scene.size, {});
  }
  before_ = after_;
}

Frame PassRunner::draw(Device& device, std::span<const DriverProgram> programs, const Scene& scene) {
  moveTo(scene, programs);
  Frame shown;
  bool builtPipeline = false;
  for (const DriverProgram& program : programs) {
    const PassWiring& wiring = program.wiring;
    PassScene own{scene, {}};
    own.sampling.insert(wiring.sampling.begin(), wiring.sampling.end());
    own.textures.insert(wiring.pictures.begin(), wiring.pictures.end());
    own.uniforms.insert(wiring.values.begin(), wiring.values.end());
    for (const auto& [sampler, buffer] : wiring.reads)
      if (const auto found = after_.find(buffer); found != after_.end()) own.drawn[sampler] = found->second;
    addTextureSizes(own, program.reflection);
    if (!wiring.buffer.empty()) {
      own.orientation = kBottomRowFirst;
      own.samples = own.layers = 1;
      if (wiring.buffer != kLastPicture) {
        own.mesh = builtinMesh("quad");
        own.draws = {Draw{}};
        own.culling = Culling::None;
        own.clearColor = {};
        own.blendEquation.reset();
      }
    }

    Frame frame = device.draw(program, own);
    builtPipeline |= frame.builtPipeline;
    if (wiring.buffer.empty()) {
      shown = std::move(frame);
      if (program.find(Stage::Compute)) shown.surface = computedPicture(program, scene, shown);
    } else {
      after_[wiring.buffer] = bufferOf(program, scene.size, std::move(frame.drawnBuffer));
    }
  }
  shown.builtPipeline = builtPipeline;
  shown.carriesOver = !after_.empty();
  return shown;
}

}  // namespace refract
