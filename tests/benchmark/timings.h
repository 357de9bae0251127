#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "core/translate/translation.h"

namespace refract::bench {

// Registers jobs with Google Benchmark, and keeps the best round of each.
class Timings {
public:
  enum class Clock : std::uint8_t { Processor, Wall };

  static void add(const std::string& name, std::size_t runsPerRound, std::function<void()> job,
                  Clock clock = Clock::Processor);
  // Runs those that --benchmark_filter chooses.
  static Timings measure();

  // Nothing if the job was not run.
  std::optional<double> microsecondsOf(const std::string& name) const;

private:
  std::map<std::string, double> best_;
};

// How far a shader is taken: to an output, or only through the checks.
struct Goal {
  std::string_view name;
  std::optional<Target> target;
};
inline constexpr std::array kGoals{Goal{"check", std::nullopt}, Goal{"essl", Target::Essl}, Goal{"hlsl", Target::Hlsl},
                                   Goal{"spirv", Target::Spirv}};

// From source text to output, keeping snapshots and source maps. Null if the shader is refused on the way.
std::shared_ptr<const Translation> reach(Goal goal, const ShaderSource& shader, Spec spec = Spec::Gles);

// Each part of the benchmark registers its jobs, and returns what prints its table.
using Table = std::function<void(const Timings&)>;
Table addRealShaders();
Table addGrowth();
Table addProcesses();

}  // namespace refract::bench
