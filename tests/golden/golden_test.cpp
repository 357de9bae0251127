#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <spirv-tools/libspirv.hpp>

#include "core/emit/essl/essl_writer.h"
#include "core/translate/diagnostic_printer.h"
#include "core/translate/tree_dump.h"
#include "golden_case.h"

namespace refract::test {
namespace {

std::string errorsOf(const Translation& result, Target target) {
  return printDiagnostics(result.diagnostics, result.sources) +
         printDiagnostics(result.shaders[0].run(target).diagnostics, result.sources);
}

std::string validatedSpirv(const Translation& result) {
  spvtools::SpirvTools tools(SPV_ENV_VULKAN_1_1);
  tools.SetMessageConsumer(
      [](spv_message_level_t, const char*, const spv_position_t&, const char* message) { ADD_FAILURE() << message; });
  const std::vector<std::uint32_t> words = result.spirv(result.shaders[0]).words;
  std::string text;
  EXPECT_TRUE(tools.Validate(words));
  tools.Disassemble(words, &text, SPV_BINARY_TO_TEXT_OPTION_NO_HEADER | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES);
  return text;
}

std::string checkedOutput(const GoldenCase& golden, const Translation& result) {
  if (golden.target == Target::Spirv) return validatedSpirv(result);
  std::string text = result.text(result.shaders[0], golden.target).text;
  if (golden.target == Target::Essl && !golden.foreign) {
    Options plain;
    plain.front.limits = golden.options.front.limits;
    plain.warnings = WarningMode::Ignore;
    EXPECT_EQ(errorsOf(*translate({{"output", text, result.shaders[0].stage()}}, plain), Target::Essl), "");
  }
  return text;
}

std::string snapshotsOf(const GoldenCase& golden, const TranslatedShader& shader) {
  if (golden.shown.empty()) return dumpTree(*shader.tree);
  const std::vector<Step>& steps = shader.run(golden.target).steps;
  std::string text;
  for (const auto& [pass, changes] : golden.shown) {
    const auto step = std::ranges::find(steps, pass, &Step::pass);
    if (step == steps.end()) throw std::invalid_argument(std::string(pass->name) + " is not in this pipeline");
    EXPECT_EQ(step->outcome == Outcome::Changed, changes) << pass->name;
    if (golden.shown.size() > 1) text += fmt::format("// after {}\n", pass->name);
    if (changes) text += golden.asTree ? dumpTree(*step->snapshot) : printSnapshot(*step->snapshot).text;
  }
  return text;
}

constexpr std::string_view kLinkedFragment = "// LINKED FRAGMENT SHADER\n";

class Golden : public testing::TestWithParam<std::filesystem::path> {};

TEST_P(Golden, MatchesExpectedText) {
  const GoldenCase golden = GoldenCase::load(GetParam());
  const std::size_t split = golden.source.find(kLinkedFragment);
  std::vector<ShaderSource> shaders{{golden.path.filename().string(), golden.source.substr(0, split)}};
  if (split != std::string::npos)
    shaders.push_back({"linked.frag", golden.source.substr(split + kLinkedFragment.size())});
  const auto result = translate(shaders, golden.options);
  std::string actual = errorsOf(*result, golden.target);
  ASSERT_EQ(!actual.empty(), golden.fails()) << actual;
  if (!golden.fails()) {
    actual = checkedOutput(golden, *result);
    if (golden.asTree || !golden.shown.empty()) actual = snapshotsOf(golden, result->shaders[0]);
  }
  // A broken result cannot become the expectation.
  if (std::getenv("REFRACT_UPDATE") && !HasFailure())
    golden.saveWith(actual);
  else
    EXPECT_EQ(golden.expected, actual);
}

std::string caseName(const testing::TestParamInfo<std::filesystem::path>& info) {
  std::string name = info.param.parent_path().filename().string() + "_" + info.param.filename().string();
  std::ranges::replace_if(name, [](unsigned char character) { return std::isalnum(character) == 0; }, '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Shaders, Golden, testing::ValuesIn(findGoldenCases()), caseName);

TEST(GoldenCases, ShowEachCommonAndEsslPassAtWork) {
  std::vector<const Pass*> unshown(pipelineOf(Target::Essl).begin(), pipelineOf(Target::Essl).end());
  for (const auto& path : findGoldenCases())
    for (const auto& [pass, changes] : GoldenCase::load(path).shown)
      if (changes) std::erase(unshown, pass);
  for (const Pass* pass : unshown) ADD_FAILURE() << "no case shows " << pass->name;
}

}  // namespace
}  // namespace refract::test
