#include <gtest/gtest.h>

#include <cstdlib>
#include <tuple>

#include "core/translate/diagnostic_printer.h"
#include "mesa_compiler.h"
#include "tests/support/corpus.h"

namespace refract::test {
namespace {

// The generated suites repeat a few shapes of shader, so the driver sees one in so many of them with all passes on.
constexpr std::size_t kSampleStep = 4;

Options optionsFor(const CorpusCase& each, bool everyPass) {
  Options options;
  options.front.spec = each.spec;
  options.targets = Target::Essl;
  options.warnings = WarningMode::Ignore;
  options.verify = true;
  if (everyPass)
    for (const Pass* pass : pipelineOf(Target::Essl)) options.enabledPasses.emplace_back(pass->name);
  return options;
}

enum class DriverTask : std::uint8_t { None, Compile, Link };

// Where the driver refuses the author's text too, for want of an extension or a limit, it is no judge of ours.
std::string problemOf(const Translation& translation, DriverTask task, int& acceptedByDriver) {
  std::vector<ShaderSource> inputs;
  std::vector<ShaderSource> outputs;
  for (const TranslatedShader& shader : translation.shaders) {
    const PipelineRun& run = shader.run(Target::Essl);
    if (!run.result()) return printDiagnostics(run.diagnostics, translation.sources);
    inputs.push_back({"input", shader.file->text, shader.stage()});
    outputs.push_back({"output", translation.text(shader, Target::Essl).text, shader.stage()});
  }
  if (task != DriverTask::None) {
    std::string errors = driverErrorsOf(outputs, task == DriverTask::Link);
    if (errors.empty()) ++acceptedByDriver;
    if (!errors.empty() && driverErrorsOf(inputs, task == DriverTask::Link).empty()) return errors;
  }
  Options plain;
  plain.warnings = WarningMode::Ignore;
  const auto again = translate(outputs, plain);
  return printDiagnostics(again->diagnostics, again->sources);
}

class EsslCorpus : public testing::TestWithParam<std::tuple<std::string, bool>> {};

TEST_P(EsslCorpus, EveryPassKeepsTheTreeSoundAndTheOutputIsAccepted) {
  REFRACT_NEEDS_CORPUS();
  const auto& [folder, everyPass] = GetParam();
  const Exceptions exceptions("essl");
  std::size_t count = 0;
  int acceptedByDriver = 0;
  for (const CorpusCase& each : loadCorpus(folder)) {
    if (!each.accepted) continue;
    const auto translation = translate(each.shaders, optionsFor(each, everyPass));
    DriverTask task = folder == "link" ? DriverTask::Link : DriverTask::Compile;
    if (everyPass && folder != "real" && count++ % kSampleStep != 0) task = DriverTask::None;
    // Verdicts have tests of their own.
    if (!translation->hasErrors()) exceptions.record(each.id, problemOf(*translation, task, acceptedByDriver));
  }
  RecordProperty("acceptedByDriver", acceptedByDriver);
  EXPECT_TRUE(acceptedByDriver > 0 || std::getenv("REFRACT_CASE"));
}

INSTANTIATE_TEST_SUITE_P(, EsslCorpus,
                         testing::Combine(testing::Values("compile", "link", "run", "real"), testing::Bool()),
                         [](const auto& suite) {
                           return std::get<0>(suite.param) + (std::get<1>(suite.param) ? "_everyPass" : "_defaults");
                         });

}  // namespace
}  // namespace refract::test
