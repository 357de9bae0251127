#include <gtest/gtest.h>

#include "tests/support/corpus.h"

namespace refract::test {
namespace {

std::string firstError(const Translation& translation) {
  for (const Diagnostic& diagnostic : translation.diagnostics) {
    if (diagnostic.severity != Severity::Error) continue;
    return diagnostic.message + " at `" + std::string(translation.sources.textOf(diagnostic.span).substr(0, 60)) + "`";
  }
  return {};
}

class CorpusVerdict : public testing::TestWithParam<const char*> {};

TEST_P(CorpusVerdict, IsTheSuitesOwn) {
  REFRACT_NEEDS_CORPUS();
  const Exceptions exceptions("verdicts");
  for (const CorpusCase& each : loadCorpus(GetParam())) {
    Options options;
    options.front.spec = each.spec;
    const std::string error = firstError(*translate(each.shaders, options));
    if (each.accepted)
      exceptions.record(each.id, error);
    else
      exceptions.record(each.id, error.empty() ? "accepted" : "");
  }
}

INSTANTIATE_TEST_SUITE_P(Folders, CorpusVerdict, testing::Values("compile", "link", "run", "real"),
                         [](const auto& info) { return std::string(info.param); });

}  // namespace
}  // namespace refract::test
