#include "core/translate/pipeline.h"

#include <algorithm>
#include <array>

#include "core/translate/pipelines.h"

namespace refract {
namespace {

using PassList = std::vector<const Pass*>;

PassList afterCommonPasses(std::span<const Pass* const> own) {
  PassList all(commonPasses().begin(), commonPasses().end());
  all.insert(all.end(), own.begin(), own.end());
  return all;
}

bool isListed(const std::vector<std::string>& names, const Pass& pass) {
  return std::ranges::find(names, pass.name) != names.end();
}

// The first later pass that relies on this one, or else the writer.
std::string dependentOf(const Pass& pass) {
  std::string writers;
  for (const Target target : kAllTargets) {
    const auto pipeline = pipelineOf(target);
    const auto position = std::ranges::find(pipeline, &pass);
    if (position == pipeline.end()) continue;
    for (const Pass* later : std::span(position + 1, pipeline.end()))
      if (later->needs.hasAny(pass.gives)) return fmt::format("'{}'", later->name);
    writers = fmt::format("the {} writer", nameOf(target));
  }
  return writers;
}

}  // namespace

std::string_view nameOf(Target target) {
  constexpr std::array kNames{"essl", "hlsl", "hlsl3", "spirv"};
  return kNames[static_cast<std::size_t>(target)];
}

std::string_view nameOf(PassRole role) {
  constexpr std::array kNames{"lowering", "corrective", "safety", "workaround"};
  return kNames[static_cast<std::size_t>(role)];
}

std::span<const Pass* const> pipelineOf(Target target) {
  static const auto kPipelines = [] {
    std::array<PassList, kTargetCount> lists;
    auto& [essl, hlsl, hlsl3, spirv] = lists;
    if constexpr (kHasEssl) essl = afterCommonPasses(esslPasses());
    if constexpr (kHasHlsl) hlsl3 = hlsl = afterCommonPasses(hlslPasses());
    if constexpr (kHasSpirv) spirv = afterCommonPasses(spirvPasses());
    return lists;
  }();
  return kPipelines[static_cast<std::size_t>(target)];
}

std::span<const Pass* const> allPasses() {
  static const PassList kAll = [] {
    PassList all;
    for (const Target target : kAllTargets)
      for (const Pass* pass : pipelineOf(target))
        if (std::ranges::find(all, pass) == all.end()) all.push_back(pass);
    return all;
  }();
  return kAll;
}

const Pass* passNamed(std::string_view name) {
  const auto found = std::ranges::find(allPasses(), name, &Pass::name);
  return found == allPasses().end() ? nullptr : *found;
}

bool isSwitchedOn(const Pass& pass, const Options& options) {
  if (pass.role == PassRole::Lowering) return true;
  if (isListed(options.disabledPasses, pass)) return false;
  return pass.role == PassRole::Corrective || (pass.role == PassRole::Safety && options.front.spec != Spec::Gles) ||
         isListed(options.enabledPasses, pass);
}

std::optional<std::string> checkPassSwitches(const Options& options) {
  for (const auto* names : {&options.enabledPasses, &options.disabledPasses})
    for (const std::string& name : *names)
      if (!passNamed(name)) return fmt::format("there is no pass named '{}'", name);
  for (const std::string& name : options.disabledPasses) {
    const Pass& pass = *passNamed(name);
    if (pass.role == PassRole::Lowering)
      return fmt::format("'{}' cannot be switched off: {} needs it", name, dependentOf(pass));
    if (isListed(options.enabledPasses, pass)) return fmt::format("'{}' is switched both on and off", name);
  }
  return std::nullopt;
}

}  // namespace refract
