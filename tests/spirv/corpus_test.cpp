#include "tests/support/corpus.h"

#include <gtest/gtest.h>

#include "spirv_check.h"

namespace refract::test {
namespace {

class SpirvCorpus : public testing::TestWithParam<std::string> {};

TEST_P(SpirvCorpus, EveryAcceptedShaderGivesValidSpirv) {
  REFRACT_NEEDS_CORPUS();
  const Exceptions exceptions("spirv");
  for (const CorpusCase& each : loadCorpus(GetParam())) {
    if (!each.accepted) continue;
    Options options = spirvOptions();
    options.front.spec = each.spec;
    const auto translation = translate(each.shaders, options);
    // Verdicts have tests of their own.
    if (!translation->hasErrors()) exceptions.record(each.id, spirvProblemOf(*translation));
  }
}

INSTANTIATE_TEST_SUITE_P(, SpirvCorpus, testing::Values("compile", "link", "run", "real"),
                         [](const auto& folder) { return folder.param; });

}  // namespace
}  // namespace refract::test
