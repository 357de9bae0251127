#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "tests/support/corpus.h"

namespace refract::test {
namespace {

constexpr std::string_view kBegin = "<!-- Written by REFRACT_UPDATE=1 passes_test from here on -->\n";
constexpr std::string_view kEnd = "<!-- up to here. -->\n";

std::string stagesOf(const Pass& pass) {
  if (pass.stages == kAllStages) return "all";
  std::string text;
  for (const Stage stage : pass.stages) text.append(text.empty() ? "" : " ") += suffixOf(stage);
  return text;
}

std::string tableOf(std::string_view title, std::span<const Pass* const> passes) {
  std::string text = fmt::format("\n## {}\n\n| Pass | Class | Stages | What it does |\n|---|---|---|---|\n", title);
  for (const Pass* pass : passes) {
    std::string summary;
    for (const char character : pass->summary) summary.append(character == '|' ? "\\" : "") += character;
    text += fmt::format("| `{}` | {}{} | {} | {} |\n", pass->name, nameOf(pass->role), pass->keepsPicture ? "" : " †",
                        stagesOf(*pass), summary);
  }
  return text;
}

TEST(PassTable, TheManualListsThePipelinesAsTheyAre) {
  const auto path = projectPath("docs/passes.md");
  const std::string manual = readFile(path);
  ASSERT_NE(manual.find(kBegin), std::string::npos);
  ASSERT_NE(manual.find(kEnd), std::string::npos);
  const auto essl = pipelineOf(Target::Essl);
  const auto common =
      static_cast<std::size_t>(std::ranges::mismatch(essl, pipelineOf(Target::Spirv)).in1 - essl.begin());
  const std::string current =
      manual.substr(0, manual.find(kBegin) + kBegin.size()) + tableOf("For every output", essl.first(common)) +
      tableOf("Then for ESSL", pipelineOf(Target::Essl).subspan(common)) +
      tableOf("Then for HLSL", pipelineOf(Target::Hlsl).subspan(common)) +
      tableOf("Then for SPIR-V", pipelineOf(Target::Spirv).subspan(common)) + "\n" + manual.substr(manual.find(kEnd));
  if (std::getenv("REFRACT_UPDATE"))
    std::ofstream(path, std::ios::binary) << current;
  else
    EXPECT_EQ(manual, current) << "run this test with REFRACT_UPDATE=1";
}

}  // namespace
}  // namespace refract::test
