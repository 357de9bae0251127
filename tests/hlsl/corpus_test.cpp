// glslang compiles the HLSL of every real shader, and of a sample of the others. REFRACT_FULL=1 takes them all.

#include "tests/support/corpus.h"

#include <gtest/gtest.h>

#include <cstdlib>

#include "hlsl_check.h"

namespace refract::test {
namespace {

constexpr std::size_t kSampleStep = 5;

class HlslCorpus : public testing::TestWithParam<std::string> {
protected:
  static void check(Target target) {
    const bool isReal = GetParam() == "real";
    const std::size_t step = isReal || std::getenv("REFRACT_FULL") || std::getenv("REFRACT_CASE") ? 1 : kSampleStep;
    const Exceptions exceptions(std::string(nameOf(target)));
    const std::vector<CorpusCase> cases = loadCorpus(GetParam());
    int compiled = 0;
    int refused = 0;
    for (std::size_t i = 0; i < cases.size(); i += step) {
      if (!cases[i].accepted) continue;
      Options options = hlslOptions(target);
      options.front.spec = cases[i].spec;
      const auto translation = translate(cases[i].shaders, options);
      // Verdicts have tests of their own.
      if (translation->hasErrors()) continue;
      const bool mayBeRefused = target == Target::Hlsl3 || !isReal || translation->shaders[0].tree->info->version > 300;
      if (mayBeRefused && isRefused(*translation, target)) {
        ++refused;
        continue;
      }
      exceptions.record(cases[i].id, hlslProblemOf(*translation, target));
      ++compiled;
    }
    RecordProperty("compiled", compiled);
    RecordProperty("refused", refused);
    EXPECT_TRUE(compiled > 0 || std::getenv("REFRACT_CASE"));
  }
};

TEST_P(HlslCorpus, Model4Compiles) {
  REFRACT_NEEDS_CORPUS();
  check(Target::Hlsl);
}

TEST_P(HlslCorpus, Model3Compiles) {
  REFRACT_NEEDS_CORPUS();
  check(Target::Hlsl3);
}

INSTANTIATE_TEST_SUITE_P(, HlslCorpus, testing::Values("compile", "link", "run", "real"),
                         [](const auto& folder) { return folder.param; });

}  // namespace
}  // namespace refract::test
