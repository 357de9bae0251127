#include "core/devices/buffer_contents.h"

#include "core/ast/memory_layout.h"
#include "core/devices/device.h"
#include "core/devices/texels.h"
#include "core/render/block_values.h"
#include "core/render/uniform_values.h"
#include "core/translate/hlsl3_registers.h"

namespace refract {
namespace {

constexpr std::size_t kLargestBuffer = std::size_t{1} << 27;  // in bytes; every device offers this much

Words zeros(std::size_t bytes) {
  if (bytes > kLargestBuffer)
    throw DeviceError(FailureKind::Unsupported,
                      fmt::format("a block of {} bytes is over the limit of {}", bytes, kLargestBuffer));
  return Words(std::max<std::size_t>(roundUp(bytes, 4), 4) / sizeof(std::uint32_t));
}

// The first value in the runtime-sized array that ends a block; null if there is none.
const ReflectedValue* openEndOf(const ReflectedBlock& block) {
  const ReflectedValue* first = nullptr;
  for (const ReflectedValue& member : block.members)
    if ((member.count == 0 || member.topLevelCount == 0) &&
        (!first || member.placement.offset < first->placement.offset))
      first = &member;
  return first;
}

std::size_t strideOf(const ReflectedValue& open) {
  return open.count == 0 ? open.placement.arrayStride : open.topLevelStride;
}

Picture pictureOfImage(const ReflectedOpaque& image, const Words& words, Size window) {
  const TexelFormat format(image.qualifiers.format);
  const auto* texels = reinterpret_cast<const std::byte*>(words.data());
  Picture picture(imageSizeOf(image.type->shape, window));
  for (std::size_t i = 0; i < picture.pixels.size(); ++i) picture.pixels[i] = format.read(texels + i * format.size());
  return picture;
}

// One element a pixel where there are as many; fewer become bars, side by side.
Picture pictureOfArray(const ReflectedValue& array, const Words& words, Size window) {
  const std::vector<double> components = readMember(words, array);
  const std::size_t width = array.type->rows;
  const std::size_t count = components.size() / width;
  Picture picture(window);
  for (std::size_t i = 0; i < picture.pixels.size() && count > 0; ++i) {
    const std::size_t element = count >= picture.pixels.size() ? i : i % window.width * count / window.width;
    Channels channels{};
    std::copy_n(&components[element * width], width, channels.begin());
    picture.pixels[i] = pixelOf(channels, width, array.type->scalar);
  }
  return picture;
}

}  // namespace

Words looseUniformWords(const DriverProgram& program, const Scene& scene) {
  const bool hlsl = program.route != Route::Vulkan;
  Words words = zeros(roundUp(hlsl ? program.reflection.hlslUniformsSize : program.reflection.uniformsSize, 16));
  for (const ReflectedValue& uniform : program.reflection.uniforms)
    writeMember(words, uniform.type, hlsl ? uniform.hlslPlacement : uniform.placement,
                uniformValue(uniform.name, uniform.type, uniform.count, scene));
  return words;
}

Words hlsl3RegisterWords(const DriverProgram& program, const Scene& scene) {
  constexpr std::size_t kRegisters = 256;
  Words words = zeros(kRegisters * 16);
  const std::vector<Placement> placements = hlsl3PlacementsOf(program.reflection);
  for (std::size_t i = 0; i < placements.size(); ++i) {
    const ReflectedValue& uniform = program.reflection.uniforms[i];
    std::vector<double> values = uniformValue(uniform.name, uniform.type, uniform.count, scene);
    for (double& value : values) value = componentOf(wordOf(value, uniform.type->scalar), uniform.type->scalar);
    writeMember(words, withScalar(uniform.type, Scalar::Float), placements[i], values);
  }
  return words;
}

std::size_t openLengthOf(const ReflectedBlock& block, const Scene& scene) {
  const ReflectedValue* open = openEndOf(block);
  if (!open) return 0;
  if (const auto given = scene.uniforms.find(open->name); open->count == 0 && given != scene.uniforms.end())
    return std::max<std::size_t>(given->second.size() / open->type->components, 1);
  return std::clamp<std::size_t>(kLargestBuffer / 2 / strideOf(*open), 1, scene.size.area());
}

Words blockWords(const ReflectedBlock& block, const Scene& scene) {
  const ReflectedValue* open = openEndOf(block);
  const std::size_t openLength = openLengthOf(block, scene);
  Words words = zeros(open ? open->placement.offset + openLength * strideOf(*open) : roundUp(block.size, 16));
  for (const ReflectedValue& member : block.members) {
    const bool isOpen = member.count == 0;
    if (isOpen && !scene.uniforms.contains(member.name)) continue;
    writeMember(words, member.type, member.placement,
                uniformValue(member.name, member.type, isOpen ? openLength : member.count, scene));
  }
  return words;
}

std::map<std::int32_t, Words> counterWords(const std::vector<ReflectedOpaque>& counters, const Scene& scene) {
  std::map<std::int32_t, Words> buffers;
  for (const ReflectedOpaque& counter : counters) {
    Words& words = buffers[counter.binding];
    const auto offset = static_cast<std::uint32_t>(counter.qualifiers.offset);
    words.resize(std::max<std::size_t>(words.size(), offset / 4 + counter.count));
    writeMember(words, kUint, {.offset = offset, .arrayStride = 4},
                uniformValue(counter.name, kUint, counter.count, scene));
  }
  return buffers;
}

void addCounters(Frame& frame, const std::vector<ReflectedOpaque>& counters, std::int32_t binding,
                 std::span<const std::uint32_t> words) {
  for (const ReflectedOpaque& counter : counters) {
    if (counter.binding != binding) continue;
    const auto own = words.subspan(counter.qualifiers.offset / 4, counter.count);
    frame.buffers[counter.name].assign(own.begin(), own.end());
  }
}

const ReflectedOpaque* shownImageOf(const DriverProgram& program) {
  for (const ReflectedOpaque& image : program.reflection.images)
    if (!image.usedBy.empty() && !image.qualifiers.flags.has(Flag::ReadOnly)) return &image;
  return nullptr;
}

Picture computedPicture(const DriverProgram& program, const Scene& scene, const Frame& frame) {
  if (const ReflectedOpaque* image = shownImageOf(program)) {
    const auto words = frame.buffers.find(elementName(image->name, image->isArray, 0));
    if (words != frame.buffers.end()) return pictureOfImage(*image, words->second, scene.size);
  }
  const ReflectedValue* longest = nullptr;
  const Words* itsWords = nullptr;
  for (const ReflectedBlock& block : program.reflection.storageBlocks) {
    const auto words = frame.buffers.find(elementName(block.name, block.isArray, 0));
    if (words == frame.buffers.end() || block.qualifiers.flags.has(Flag::ReadOnly)) continue;
    for (const ReflectedValue& member : block.members) {
      // A count of 0 wraps round, and so is the longest.
      if (longest && member.count - 1 < longest->count - 1) continue;
      longest = &member;
      itsWords = &words->second;
    }
  }
  return longest ? pictureOfArray(*longest, *itsWords, scene.size) : Picture(scene.size);
}

}  // namespace refract
