#include "core/render/scene_checks.h"

#include <algorithm>

#include "core/render/uniform_values.h"

namespace refract {
namespace {

constexpr int kMostLayers = 16;
constexpr std::size_t kMostDraws = 4096;
constexpr std::size_t kMostSamples = std::size_t{kLargestSide} * kLargestSide;

bool fits(Size size) {
  return std::min(size.width, size.height) >= 1 && std::max(size.width, size.height) <= kLargestSide;
}

using Items = std::map<std::string_view, const ReflectedItem*>;

template <class Item>
void add(Items& items, const std::vector<Item>& list) {
  for (const ReflectedItem& item : list)
    if (!item.usedBy.empty()) items[item.name] = &item;
}

struct Named {
  const ReflectedItem* item = nullptr;
  std::uint32_t firstElement = 0;
};

Named find(const Items& items, std::string_view name) {
  if (const auto whole = items.find(name); whole != items.end()) return {whole->second};
  const std::optional<ElementName> element = splitElementName(name);
  const auto array = element ? items.find(element->array) : items.end();
  if (array == items.end() || !array->second->isArray) return {};
  return element->index < array->second->count ? Named{array->second, element->index} : Named{};
}

}  // namespace

std::optional<std::string> whatIsWrongWith(const Scene& scene) {
  if (!fits(scene.size)) return fmt::format("each side of the window must have 1 to {} pixels", kLargestSide);
  if (scene.samples != 1 && scene.samples != 4) return "a pixel must have 1 or 4 samples";
  if (scene.layers < 1 || scene.layers > kMostLayers)
    return fmt::format("the target must have 1 to {} layers", kMostLayers);
  if (scene.size.area() * scene.layers * scene.samples > kMostSamples)
    return fmt::format("the target may hold at most {} samples in all its layers", kMostSamples);
  if (scene.draws.empty() || scene.draws.size() > kMostDraws)
    return fmt::format("a frame must have 1 to {} draws", kMostDraws);
  for (const auto& [name, picture] : scene.textures)
    if (!picture || !fits(picture->size))
      return fmt::format("each side of the texture for '{}' must have 1 to {} pixels", name, kLargestSide);
  if (scene.mesh->indices.empty()) return "the mesh is empty";
  const std::size_t highest = std::size_t{std::ranges::max(scene.mesh->indices)} +
                              std::ranges::max(scene.draws, {}, &Draw::baseVertex).baseVertex;
  if (highest >= scene.mesh->vertices.size())
    return fmt::format("a draw reaches vertex {}, but the mesh has only {}", highest, scene.mesh->vertices.size());
  return std::nullopt;
}

std::vector<std::string> unusedInputs(const Scene& scene, const DriverPrograms& programs) {
  std::vector<std::string> warnings;
  if (scene.uniforms.empty() && scene.textures.empty() && scene.sampling.empty()) return warnings;

  Items values;
  Items pictures;
  for (const DriverProgram& program : programs) {
    const Reflection& reflection = program.reflection;
    add(pictures, reflection.samplers);
    add(pictures, reflection.images);
    add(values, reflection.uniforms);
    add(values, reflection.atomicCounters);
    for (const ReflectedBlock& block : reflection.uniformBlocks) add(values, block.members);
    for (const ReflectedBlock& block : reflection.storageBlocks) add(values, block.members);
  }
  for (const auto& [name, given] : scene.uniforms) {
    if (name == kDitherUniform || name == kClipMaskUniform) continue;
    const auto [item, first] = find(values, name);
    if (!item) {
      warnings.push_back(fmt::format("the shaders use no uniform '{}'", name));
      continue;
    }
    const std::size_t each = std::max(item->type->components, 1U);
    const std::size_t most = (item->count - first) * each;
    if (given.size() % each != 0 || (item->count != 0 && given.size() > most)) {
      warnings.push_back(fmt::format("'{}' takes {} number{}, not {}", name, std::max(most, each), most == 1 ? "" : "s",
                                     given.size()));
    }
  }

  const auto checkNames = [&](const auto& byName) {
    for (const auto& [name, given] : byName)
      if (!find(pictures, name).item) warnings.push_back(fmt::format("the shaders use no sampler or image '{}'", name));
  };
  checkNames(scene.textures);
  checkNames(scene.sampling);
  return warnings;
}

}  // namespace refract
