#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <spirv/unified1/spirv.hpp>
#include <sstream>

#include "spirv_check.h"
#include "tests/support/corpus.h"

namespace refract::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::vector<std::filesystem::path> findShaders() {
  std::vector<std::filesystem::path> paths;
  for (const auto& entry : std::filesystem::directory_iterator(projectPath("tests/spirv/shaders")))
    paths.push_back(entry.path());
  std::ranges::sort(paths);
  return paths;
}

class SpirvShader : public testing::TestWithParam<std::filesystem::path> {};

// Each shader says what its disassembly must hold in lines `// has: text`, and what it must not in `// lacks: text`.
TEST_P(SpirvShader, IsValidAndSaysWhatItShould) {
  const std::string source = readFile(GetParam());
  const auto translation = translate({{GetParam().string(), source}}, spirvOptions());
  ASSERT_EQ(spirvProblemOf(*translation), "");
  const std::string text = disassemble(translation->spirv(translation->shaders[0]).words);
  std::istringstream lines(source);
  for (std::string line; std::getline(lines, line);) {
    const auto wanted = [&] { return HasSubstr(line.substr(line.find(": ") + 2)); };
    if (line.starts_with("// has: ")) {
      EXPECT_THAT(text, wanted());
    }
    if (line.starts_with("// lacks: ")) {
      EXPECT_THAT(text, Not(wanted()));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, SpirvShader, testing::ValuesIn(findShaders()),
                         [](const auto& path) { return path.param.stem().string(); });

TEST(SpirvWriter, StaysValidWithEveryOptionalPassOn) {
  Options options = spirvOptions();
  for (const Pass* pass : pipelineOf(Target::Spirv))
    if (pass->role >= PassRole::Safety) options.enabledPasses.emplace_back(pass->name);
  for (const auto& path : findShaders())
    EXPECT_EQ(spirvProblemOf(*translate({{path.string(), readFile(path)}}, options)), "") << path;
}

constexpr std::string_view kHeader = "#version 300 es\nprecision highp float;\nuniform float u;\nout vec4 color;\n";

std::shared_ptr<const Translation> translateFragment(const std::string& text, const Options& options = spirvOptions()) {
  return translate({{"test.frag", std::string(kHeader) + text}}, options);
}

std::string repeated(std::string_view text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

TEST(SpirvWriter, MapsEachExpressionToItsInstructions) {
  const auto translation = translateFragment("void main() { color = vec4(sin(u)); }");
  const SpirvOutput output = translation->spirv(translation->shaders[0]);
  const auto call = std::ranges::find_if(
      output.map, [&](const Mapping& each) { return translation->sources.textOf(each.source) == "sin(u)"; });
  ASSERT_NE(call, output.map.end());

  std::vector<std::uint32_t> opcodes;
  for (std::uint32_t at = call->begin; at < call->end; at += output.words[at] >> 16)
    opcodes.push_back(output.words[at] & 0xFFFF);
  EXPECT_THAT(opcodes, testing::ElementsAre(spv::OpAccessChain, spv::OpLoad, spv::OpExtInst));
}

TEST(SpirvWriter, TakesTheSwapFromASpecializationConstantOnRequest) {
  Options options = spirvOptions();
  for (const bool specialize : {false, true}) {
    options.target.swapBySpecialization = specialize;
    const auto translation = translateFragment("void main() { color = gl_FragCoord; }", options);
    ASSERT_EQ(spirvProblemOf(*translation), "");
    const std::string text = disassemble(translation->spirv(translation->shaders[0]).words);
    EXPECT_EQ(text.find("OpDecorate %swapXY SpecId 0") != std::string::npos, specialize);
  }
}

TEST(SpirvWriter, TransformsOnlyInTheLastStageBeforeRasterization) {
  const auto translation = translate({{"a.vert", "#version 320 es\nvoid main() { gl_Position = vec4(1.0); }"},
                                      {"a.geom",
                                       "#version 320 es\nlayout(points) in; layout(points, max_vertices = 1) out;\n"
                                       "void main() { gl_Position = gl_in[0].gl_Position; EmitVertex(); }"}},
                                     spirvOptions());
  ASSERT_EQ(spirvProblemOf(*translation), "");
  EXPECT_THAT(disassemble(translation->spirv(translation->shaders[0]).words), Not(HasSubstr("positionSigns")));
  EXPECT_THAT(disassemble(translation->spirv(translation->shaders[1]).words), HasSubstr("positionSigns"));
}

TEST(SpirvWriter, SurvivesAChainOfThousandsOfTerms) {
  EXPECT_EQ(spirvProblemOf(*translateFragment("void main() { color.x = u" + repeated(" + u", 20000) + "; }")), "");
}

TEST(SpirvWriter, NamesTheLimitsOfSpirv) {
  const std::string branches = repeated("if (u > 1.0) color.x = 1.0; else ", 1024);
  EXPECT_THAT(spirvProblemOf(*translateFragment("void main() {" + branches + "discard; }")),
              HasSubstr("nest at most 1023 deep"));
}

}  // namespace
}  // namespace refract::test
