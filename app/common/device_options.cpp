#include "app/common/device_options.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "app/common/exit_status.h"

namespace refract {
namespace {

// Far beyond any device, and small enough that arithmetic on a limit never overflows.
constexpr int kLargestLimit = 1 << 20;

template <class Value>
struct Setting {
  std::string_view name;
  Value* value;
};

auto settingsOf(Limits& limits, int& pointSize) {
  return std::to_array<Setting<int>>({
      {"max-vertex-attribs", &limits.maxVertexAttribs},
      {"max-vertex-uniform-vectors", &limits.maxVertexUniformVectors},
      {"max-fragment-uniform-vectors", &limits.maxFragmentUniformVectors},
      {"max-varying-vectors", &limits.maxVaryingVectors},
      {"max-texture-image-units", &limits.maxTextureImageUnits},
      {"max-combined-texture-image-units", &limits.maxCombinedTextureImageUnits},
      {"max-draw-buffers", &limits.maxDrawBuffers},
      {"max-dual-source-draw-buffers", &limits.maxDualSourceDrawBuffers},
      {"min-program-texel-offset", &limits.minProgramTexelOffset},
      {"max-program-texel-offset", &limits.maxProgramTexelOffset},
      {"min-program-texture-gather-offset", &limits.minProgramTextureGatherOffset},
      {"max-program-texture-gather-offset", &limits.maxProgramTextureGatherOffset},
      {"max-image-units", &limits.maxImageUnits},
      {"max-image-uniforms", &limits.maxImageUniforms},
      {"max-atomic-counters", &limits.maxAtomicCounters},
      {"max-atomic-counter-bindings", &limits.maxAtomicCounterBindings},
      {"max-atomic-counter-buffer-size", &limits.maxAtomicCounterBufferSize},
      {"max-uniform-locations", &limits.maxUniformLocations},
      {"max-uniform-buffer-bindings", &limits.maxUniformBufferBindings},
      {"max-storage-buffer-bindings", &limits.maxStorageBufferBindings},
      {"max-clip-distances", &limits.maxClipDistances},
      {"max-samples", &limits.maxSamples},
      {"max-views", &limits.maxViews},
      {"max-pixel-local-storage-planes", &limits.maxPixelLocalStoragePlanes},
      {"max-geometry-output-vertices", &limits.maxGeometryOutputVertices},
      {"max-geometry-invocations", &limits.maxGeometryInvocations},
      {"max-patch-vertices", &limits.maxPatchVertices},
      {"max-tess-gen-level", &limits.maxTessGenLevel},
      {"max-compute-work-group-invocations", &limits.maxComputeWorkGroupInvocations},
      {"max-compute-work-group-count", &limits.maxComputeWorkGroupCount},
      {"max-compute-work-group-size-x", &std::get<0>(limits.maxComputeWorkGroupSize)},
      {"max-compute-work-group-size-y", &std::get<1>(limits.maxComputeWorkGroupSize)},
      {"max-compute-work-group-size-z", &std::get<2>(limits.maxComputeWorkGroupSize)},
      {"max-point-size", &pointSize},
  });
}

auto settingsOf(TargetOptions& features) {
  return std::to_array<Setting<bool>>({
      {"nv-framebuffer-fetch", &features.nvFramebufferFetch},
      {"nv-draw-buffers", &features.nvDrawBuffers},
      {"native-multiview", &features.nativeMultiview},
      {"select-view-in-vertex", &features.selectViewInVertex},
      {"pixel-local-by-images", &features.pixelLocalByImages},
      {"pack-pixel-local-images", &features.packPixelLocalImages},
      {"coherent-fetch", &features.coherentFetch},
      {"swap-by-specialization", &features.swapBySpecialization},
  });
}

template <class Settings>
auto find(const Settings& settings, std::string_view text, std::string_view kind) {
  const std::string_view name = text.substr(0, text.find('='));
  const auto* found = std::ranges::find(settings, name, &Settings::value_type::name);
  if (found == settings.end())
    throw UsageError(fmt::format("there is no {0} named '{1}'; 'refractc {0}s' lists them", kind, name));
  return *found;
}

std::string_view valueIn(std::string_view text, std::string_view otherwise) {
  const std::size_t equals = text.find('=');
  return equals == std::string_view::npos ? otherwise : text.substr(equals + 1);
}

}  // namespace

void setLimit(std::string_view setting, Options& options) {
  auto pointSize = static_cast<int>(options.target.maxPointSize);
  const auto [name, value] = find(settingsOf(options.front.limits, pointSize), setting, "limit");
  const bool isMinimum = name.starts_with("min");
  const int lowest = isMinimum ? -kLargestLimit : 1;
  const int highest = isMinimum ? 0 : kLargestLimit;
  const std::string_view digits = valueIn(setting, "");
  const char* last = std::to_address(digits.end());
  const auto [end, error] = std::from_chars(std::to_address(digits.begin()), last, *value);
  if (error != std::errc{} || end != last || *value < lowest || *value > highest)
    throw UsageError(fmt::format("--limit {}= takes a whole number from {} to {}", name, lowest, highest));
  options.target.maxPointSize = static_cast<float>(pointSize);
}

void setFeature(std::string_view setting, TargetOptions& features) {
  const auto [name, value] = find(settingsOf(features), setting, "feature");
  const std::string_view word = valueIn(setting, "on");
  if (word != "on" && word != "off") throw UsageError(fmt::format("--feature {}= takes 'on' or 'off'", name));
  *value = word == "on";
}

std::string describeLimits() {
  Limits defaults;
  auto pointSize = static_cast<int>(TargetOptions().maxPointSize);
  std::string text;
  for (const auto [name, value] : settingsOf(defaults, pointSize)) text += fmt::format("{}={}\n", name, *value);
  return text;
}

std::string describeFeatures() {
  TargetOptions defaults;
  std::string text;
  for (const auto [name, value] : settingsOf(defaults)) text += fmt::format("{}={}\n", name, *value ? "on" : "off");
  return text;
}

}  // namespace refract
