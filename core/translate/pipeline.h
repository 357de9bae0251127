#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/translate/options.h"

namespace refract {

inline constexpr Targets kAllTargets{Target::Essl, Target::Hlsl, Target::Hlsl3, Target::Spirv};

std::string_view nameOf(Target target);  // "essl", "hlsl", "hlsl3", "spirv"
std::string_view nameOf(PassRole role);

// The common passes, then the target's own.
std::span<const Pass* const> pipelineOf(Target target);
std::span<const Pass* const> allPasses();  // each once
const Pass* passNamed(std::string_view name);

bool isSwitchedOn(const Pass& pass, const Options& options);
// What is wrong with the options' pass switches: an unknown name, or a pass that others need switched off.
std::optional<std::string> checkPassSwitches(const Options& options);

enum class Outcome : std::uint8_t {
  Changed,
  Idle,         // it ran, and found nothing to do
  SwitchedOff,  // by the user, or by default
  Skipped,      // it does not apply, or an earlier pass failed
};

struct Step {
  const Pass* pass = nullptr;
  const Program* snapshot = nullptr;  // the tree after this step
  Outcome outcome = Outcome::Skipped;
  std::string_view skipReason;
  std::chrono::nanoseconds time{};

  bool ran() const { return outcome == Outcome::Changed || outcome == Outcome::Idle; }
};

// One shader's way through one pipeline.
struct PipelineRun {
  std::vector<Step> steps;              // one for each pass; none if the target was not asked for or the text is wrong
  std::vector<Diagnostic> diagnostics;  // what this output cannot express

  // The tree for the writer; null if there is no output.
  const Program* result() const { return steps.empty() || hasErrors(diagnostics) ? nullptr : steps.back().snapshot; }
};

}  // namespace refract
