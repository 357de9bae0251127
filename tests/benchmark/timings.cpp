#include "timings.h"

#include <benchmark/benchmark.h>

namespace refract::bench {
namespace {

constexpr int kRounds = 6;

class BestRoundReporter final : public benchmark::BenchmarkReporter {
public:
  explicit BestRoundReporter(std::map<std::string, double>& best) : best_(best) {}

  bool ReportContext(const Context&) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      const bool byWall = run.run_name.time_type.ends_with("real_time");
      const double time = byWall ? run.GetAdjustedRealTime() : run.GetAdjustedCPUTime();
      double& best = best_.try_emplace(run.run_name.function_name, time).first->second;
      best = std::min(best, time);
    }
  }

private:
  std::map<std::string, double>& best_;
};

}  // namespace

void Timings::add(const std::string& name, std::size_t runsPerRound, std::function<void()> job, Clock clock) {
  auto* added = benchmark::RegisterBenchmark(name.c_str(), [job = std::move(job)](benchmark::State& state) {
    while (state.KeepRunning()) job();
  });
  // Other work on the machine disturbs the wall clock, so there each run is a round of its own.
  const int runs = static_cast<int>(runsPerRound);
  added->Iterations(clock == Clock::Wall ? 1 : runs)->Repetitions(clock == Clock::Wall ? runs * kRounds : kRounds);
  added->Unit(benchmark::kMicrosecond);
  // Of the whole process, because a very deep tree is walked on a thread of its own.
  added->MeasureProcessCPUTime();
  if (clock == Clock::Wall) added->UseRealTime();
}

Timings Timings::measure() {
  Timings timings;
  BestRoundReporter reporter(timings.best_);
  benchmark::RunSpecifiedBenchmarks(&reporter);
  return timings;
}

std::optional<double> Timings::microsecondsOf(const std::string& name) const {
  const auto found = best_.find(name);
  return found == best_.end() ? std::nullopt : std::optional(found->second);
}

std::shared_ptr<const Translation> reach(Goal goal, const ShaderSource& shader, Spec spec) {
  Options options;
  options.front.spec = spec;
  options.dialect = Dialect::Auto;
  if (goal.target) options.targets = *goal.target;
  auto translation = translate({shader}, std::move(options));
  if (translation->hasErrors()) return nullptr;
  if (!goal.target) return translation;

  const TranslatedShader& translated = translation->shaders.front();
  if (!translated.run(*goal.target).result()) return nullptr;
  if (goal.target == Target::Spirv)
    benchmark::DoNotOptimize(translation->spirv(translated));
  else
    benchmark::DoNotOptimize(translation->text(translated, *goal.target));
  return translation;
}

}  // namespace refract::bench
