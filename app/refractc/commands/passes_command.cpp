#include "app/refractc/commands/passes_command.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/common/files.h"
#include "core/emit/essl/essl_writer.h"
#include "core/translate/line_diff.h"
#include "core/translate/tree_dump.h"

namespace refract {
namespace {

using Json = nlohmann::ordered_json;
using Passes = std::span<const Pass* const>;

std::size_t widthOfNames(Passes passes) {
  std::size_t width = 0;
  for (const Pass* pass : passes) width = std::max(width, pass->name.size());
  return width;
}

Json jsonOf(const Pass& pass) {
  Json targets = Json::array();
  for (const Target target : kAllTargets)
    if (std::ranges::count(pipelineOf(target), &pass) != 0) targets.push_back(nameOf(target));
  return {{"name", pass.name}, {"class", nameOf(pass.role)}, {"summary", pass.summary}, {"targets", targets}};
}

std::string listPasses(Passes passes, bool asJson) {
  Json json = Json::array();
  std::string text;
  const std::size_t width = widthOfNames(passes);
  for (const Pass* pass : passes) {
    json.push_back(jsonOf(*pass));
    text += fmt::format("{:{}}  {:10}  {}\n", pass->name, width, nameOf(pass->role), pass->summary);
  }
  return asJson ? json.dump(2) + '\n' : text;
}

std::string describeOutcome(const Step& step) {
  switch (step.outcome) {
    case Outcome::Changed: return "changed";
    case Outcome::Idle: return "no change";
    case Outcome::SwitchedOff: return "switched off";
    default: return fmt::format("skipped: {}", step.skipReason);
  }
}

std::string listSteps(const PipelineRun& run, Target target, bool asJson) {
  Json json = Json::array();
  std::string text;
  const std::size_t width = widthOfNames(pipelineOf(target));
  for (const Step& step : run.steps) {
    const double microseconds = std::chrono::duration<double, std::micro>(step.time).count();
    Json& entry = json.emplace_back(jsonOf(*step.pass));
    entry["ran"] = step.ran();
    entry["changed"] = step.outcome == Outcome::Changed;
    if (step.ran())
      entry["microseconds"] = microseconds;
    else
      entry["reason"] = describeOutcome(step);
    text += fmt::format("{:{}}  {:>10}  {}\n", step.pass->name, width,
                        step.ran() ? fmt::format("{:.1f} us", microseconds) : "", describeOutcome(step));
  }
  return asJson ? json.dump(2) + '\n' : text;
}

std::string showSnapshots(const PassesRequest& request, const TranslatedShader& shader) {
  const auto print = [&](const Program* program) {
    return request.tree ? dumpTree(*program) : printSnapshot(*program).text;
  };
  const auto show = [&](const Program* before, const Step& step) {
    if (!request.diff) return print(step.snapshot);
    const std::string hunks = unifiedDiff(print(before), print(step.snapshot));
    return hunks.empty() ? hunks : fmt::format("--- before {0}\n+++ after {0}\n{1}", step.pass->name, hunks);
  };

  std::string text = request.after == "all" && !request.diff ? "// ---- as written\n" + print(shader.tree) : "";
  const Program* before = shader.tree;
  for (const Step& step : shader.run(*request.target).steps) {
    if (step.pass->name == request.after) return show(before, step);
    if (request.after == "all") {
      if (!request.diff) text += fmt::format("// ---- after {}: {}\n", step.pass->name, describeOutcome(step));
      if (step.outcome == Outcome::Changed) text += show(before, step);
    }
    before = step.snapshot;
  }
  return text;
}

void checkPassIsInPipeline(const std::string& name, Target target) {
  const Pass* pass = passNamed(name);
  if (!pass) throw UsageError(fmt::format("there is no pass named '{}'", name));
  if (std::ranges::count(pipelineOf(target), pass) == 0)
    throw UsageError(fmt::format("'{}' is not among the passes for {}", name, nameOf(target)));
}

}  // namespace

ExitStatus runPasses(const PassesRequest& request, const CommonOptions& common, Messages& messages) {
  if (request.file.empty()) {
    printOutput(listPasses(request.target ? pipelineOf(*request.target) : allPasses(), request.json));
    return ExitStatus::Fine;
  }

  const Target target = *request.target;
  if (!request.after.empty() && request.after != "all") checkPassIsInPipeline(request.after, target);
  Options options = common.options;
  options.targets = target;
  const auto translation = translate({readShader(request.file, common.stage)}, std::move(options));
  messages.add(translation->diagnostics, translation->sources);
  if (translation->hasErrors()) return ExitStatus::ShaderWrong;

  const TranslatedShader& shader = translation->shaders.front();
  const PipelineRun& run = shader.run(target);
  messages.add(run.diagnostics, translation->sources);
  printOutput(request.after.empty() ? listSteps(run, target, request.json) : showSnapshots(request, shader));
  return run.result() ? ExitStatus::Fine : ExitStatus::ShaderWrong;
}

}  // namespace refract
