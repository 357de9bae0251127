// Times each real shader of the corpus beside glslang, which also scales ANGLE's recorded times to this machine.
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <sstream>

#include "tests/support/corpus.h"
#include "timings.h"

namespace refract::bench {
namespace {

using Microseconds = std::optional<double>;

// What glslang and ANGLE took, side by side, on another machine.
struct Recorded {
  Microseconds glslang;
  std::array<Microseconds, kGoals.size()> angle;
};

struct Shader {
  std::string name;
  std::size_t bytes;
  Recorded recorded;
  double snapshotGrowth;  // the arena with every snapshot of the three outputs, over that with the first tree

  std::string job(std::string_view goal) const { return fmt::format("real/{}/{}", goal, name); }
};

struct SizeClass {
  std::string_view name;
  std::size_t least;
  std::size_t below;
};
constexpr std::array kSizeClasses{SizeClass{"all", 0, SIZE_MAX}, SizeClass{"under 2 KB", 0, 2000},
                                  SizeClass{"2-20 KB", 2000, 20'000}, SizeClass{"over 20 KB", 20'000, SIZE_MAX}};

class GeometricMean {
public:
  void add(double value) {
    logarithms_ += std::log(value);
    ++count;
  }
  std::string text(int decimals) const {
    return count == 0 ? "-" : fmt::format("{:.{}f}", std::exp(logarithms_ / count), decimals);
  }

  int count = 0;

private:
  double logarithms_ = 0;
};

// The columns are the name, the size, glslang's check, and then ANGLE for each goal.
std::map<std::string, Recorded> readRecorded(const std::filesystem::path& path) {
  std::map<std::string, Recorded> rows;
  std::ifstream file(path);
  std::string line;
  std::getline(file, line);
  while (std::getline(file, line)) {
    std::istringstream cells(line);
    const auto next = [&] {
      std::string cell;
      std::getline(cells, cell, ',');
      return cell;
    };
    const auto nextTime = [&] {
      const double time = std::atof(next().c_str());
      return time > 0 ? Microseconds(time) : std::nullopt;
    };
    Recorded& row = rows[next()];
    next();
    row.glslang = nextTime();
    std::ranges::generate(row.angle, nextTime);
  }
  return rows;
}

bool checkWithGlslang(const ShaderSource& source) {
  constexpr std::array kLanguages{EShLangVertex,   EShLangTessControl, EShLangTessEvaluation,
                                  EShLangGeometry, EShLangFragment,    EShLangCompute};
  glslang::TShader shader(kLanguages[static_cast<std::size_t>(*source.stage)]);
  const char* text = source.text.c_str();
  shader.setStrings(&text, 1);
  glslang::TProgram program;
  program.addShader(&shader);
  return shader.parse(GetDefaultResources(), 100, EEsProfile, false, false, EShMsgDefault) &&
         program.link(EShMsgDefault);
}

double snapshotGrowthOf(const ShaderSource& source, Spec spec) {
  Options options;
  options.front.spec = spec;
  const std::size_t first = translate({source}, options)->arena.bytesUsed();
  options.targets = {Target::Essl, Target::Hlsl, Target::Spirv};
  return static_cast<double>(translate({source}, options)->arena.bytesUsed()) / static_cast<double>(first);
}

// This machine's time over the recording machine's, for one shader.
std::optional<double> scaleOf(const Shader& shader, const Timings& timings) {
  const Microseconds here = timings.microsecondsOf(shader.job("glslang"));
  return here && shader.recorded.glslang ? std::optional(*here / *shader.recorded.glslang) : std::nullopt;
}

std::optional<double> medianScaleOf(const std::vector<Shader>& shaders, const Timings& timings) {
  std::vector<double> scales;
  for (const Shader& shader : shaders)
    if (const auto scale = scaleOf(shader, timings)) scales.push_back(*scale);
  std::ranges::sort(scales);
  return scales.empty() ? std::nullopt : std::optional(scales[scales.size() / 2]);
}

void printTable(const std::vector<Shader>& shaders, const Timings& timings) {
  const std::optional<double> medianScale = medianScaleOf(shaders, timings);
  std::string rows;
  for (std::size_t goal = 0; goal < kGoals.size(); ++goal) {
    for (const SizeClass& size : kSizeClasses) {
      GeometricMean time;
      GeometricMean overGlslang;
      GeometricMean overAngle;
      for (const Shader& shader : shaders) {
        const Microseconds ours = timings.microsecondsOf(shader.job(kGoals[goal].name));
        if (!ours || shader.bytes < size.least || shader.bytes >= size.below) continue;
        time.add(*ours);
        if (const Microseconds glslang = timings.microsecondsOf(shader.job("glslang")))
          overGlslang.add(*glslang / *ours);
        if (const Microseconds angle = shader.recorded.angle[goal]; angle && medianScale)
          overAngle.add(*angle * scaleOf(shader, timings).value_or(*medianScale) / *ours);
      }
      if (time.count == 0) continue;
      rows += fmt::format("| {:5} | {:10} | {:7} | {:>7} | {:>30} | {:>24} |\n", kGoals[goal].name, size.name,
                          time.count, time.text(1), overGlslang.text(2), overAngle.text(2));
    }
  }
  if (rows.empty()) return;
  fmt::print(
      "\nReal shaders: geometric means over {} files, less any that an output refuses\n\n"
      "| Goal  | Size       | Shaders |      us | glslang's check / ours (timed) | ANGLE / ours (estimated) |\n"
      "|-------|------------|--------:|--------:|-------------------------------:|-------------------------:|\n{}",
      shaders.size(), rows);

  GeometricMean growth;
  for (const Shader& shader : shaders) growth.add(shader.snapshotGrowth);
  fmt::print("\nMemory with all snapshots of three outputs, over the first tree's: {} in the mean, {:.2f} at most\n",
             growth.text(2), std::ranges::max(shaders, {}, &Shader::snapshotGrowth).snapshotGrowth);
}

}  // namespace

Table addRealShaders() {
  if (!std::filesystem::exists(test::corpusPath()))
    return [](const Timings&) { fmt::print("There is no corpus at {}.\n", test::corpusPath().string()); };

  glslang::InitializeProcess();
  std::map<std::string, Recorded> recorded = readRecorded(test::corpusPath() / "../peers/timings.csv");
  std::vector<Shader> shaders;
  for (const test::CorpusCase& program : test::loadCorpus("real")) {
    for (const ShaderSource& source : program.shaders) {
      const std::string name = fmt::format("{}#{}", program.id, suffixOf(*source.stage));
      const Shader& shader = shaders.emplace_back(
          Shader{name, source.text.size(), recorded[name], snapshotGrowthOf(source, program.spec)});
      const std::size_t runs = 1 + 10'000 / shader.bytes;
      if (checkWithGlslang(source)) Timings::add(shader.job("glslang"), runs, [source] { checkWithGlslang(source); });
      for (const Goal goal : kGoals)
        if (reach(goal, source, program.spec))
          Timings::add(shader.job(goal.name), runs, [goal, source, spec = program.spec] { reach(goal, source, spec); });
    }
  }
  return [shaders](const Timings& timings) { printTable(shaders, timings); };
}

}  // namespace refract::bench
