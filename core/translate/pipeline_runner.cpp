#include "core/translate/pipeline_runner.h"

#include <stdexcept>

#include "core/ast/edit.h"
#include "core/base/stack.h"
#include "core/translate/pipelines.h"

namespace refract {
namespace {

class Runner {
public:
  Runner(TranslatedShader& shader, Tree& tree, const Options& options, Target target)
      : shader_(shader), tree_(tree), options_(options), target_(target), program_(shader.tree) {}

  PipelineRun run() {
    const auto pipeline = pipelineOf(target_);
    PipelineRun run;
    run.steps.reserve(pipeline.size());
    if (pipeline.empty())
      diagnostics_.error(shader_.file->span().start(), "this build leaves out the {} back end", nameOf(target_));
    verifyAfter("parsing");
    for (const Pass* pass : pipeline) {
      const Step& step = run.steps.emplace_back(takeStep(*pass, run.steps.size()));
      program_ = step.snapshot;
      if (!step.ran()) continue;
      const Facts before = std::exchange(facts_, facts_ | pass->gives);
      if (step.outcome == Outcome::Changed || facts_ != before) verifyAfter(pass->name);
    }
    run.diagnostics = diagnostics_.take();
    return run;
  }

private:
  Step takeStep(const Pass& pass, std::size_t position) {
    Step step{&pass, program_, Outcome::Skipped, skipReasonOf(pass)};
    if (!step.skipReason.empty()) return step;
    step.outcome = isSwitchedOn(pass, options_) ? Outcome::Idle : Outcome::SwitchedOff;
    if (!step.ran() || (!pass.triggers.empty() && !program_->holds(pass.triggers))) return step;
    if (const Step* shared = stepOfOtherTarget(pass, position)) return *shared;

    const auto start = std::chrono::steady_clock::now();
    step.snapshot = apply(pass, position);
    step.time = std::chrono::steady_clock::now() - start;
    if (step.snapshot != program_) step.outcome = Outcome::Changed;
    return step;
  }

  std::string_view skipReasonOf(const Pass& pass) const {
    if (diagnostics_.hasErrors()) return "an earlier pass failed";
    if (!pass.stages.has(program_->info->stage)) return "it does not apply to this stage";
    return pass.skipReason ? pass.skipReason(*program_->info, target_, options_.target) : std::string_view();
  }

  const Step* stepOfOtherTarget(const Pass& pass, std::size_t position) const {
    if (pass.perTarget || position >= commonPasses().size()) return nullptr;
    for (const PipelineRun& other : shader_.runs) {
      if (other.steps.empty() || !other.diagnostics.empty() || !other.steps[position].ran()) continue;
      const Program* input = position == 0 ? shader_.tree : other.steps[position - 1].snapshot;
      if (input == program_) return &other.steps[position];
    }
    return nullptr;
  }

  const Program* apply(const Pass& pass, std::size_t position) {
    Builder b(tree_, static_cast<std::uint8_t>(position + 1));
    PassContext context{b, target_, options_.target, diagnostics_};
    const Program* result = program_;
    try {
      onStackFor(program_->depth, [&] { result = declareDriverUniforms(pass.run(program_, context), b); });
    } catch (const std::logic_error& fault) {
      diagnostics_.error(b.span(), "internal error in '{}': {}", pass.name, fault.what());
    }
    return result;
  }

  void verifyAfter(std::string_view what) {
    if (!options_.verify || diagnostics_.hasErrors()) return;
    for (const Violation& violation : verify(*program_, facts_))
      diagnostics_.error(violation.span, "internal error after '{}': {}", what, violation.message);
  }

  const TranslatedShader& shader_;
  Tree& tree_;
  const Options& options_;
  Target target_;
  const Program* program_;
  Facts facts_;
  Diagnostics diagnostics_;
};

}  // namespace

void runPipelines(TranslatedShader& shader, Tree& tree, const Options& options) {
  for (const Target target : options.targets)
    shader.runs[static_cast<std::size_t>(target)] = Runner(shader, tree, options, target).run();
}

}  // namespace refract
