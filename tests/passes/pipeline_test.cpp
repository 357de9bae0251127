#include <gmock/gmock.h>

#include <set>

#include "core/emit/essl/essl_writer.h"
#include "core/translate/translation.h"
#include "core/translate/tree_dump.h"

namespace refract::test {
namespace {

using testing::HasSubstr;

Options optionsFor(Targets targets) {
  Options options;
  options.targets = targets;
  options.verify = true;
  return options;
}

const Step& stepOf(const Translation& result, Target target, std::string_view name) {
  return *std::ranges::find(result.shaders[0].run(target).steps, passNamed(name), &Step::pass);
}

TEST(Pipelines, EachFactIsGivenBeforeItIsNeededByAPassThatCannotBeSwitchedOff) {
  for (const Target target : kAllTargets) {
    Facts sure;
    for (const Pass* pass : pipelineOf(target)) {
      for (const Fact fact : pass->needs - sure) ADD_FAILURE() << pass->name << " needs that " << describe(fact);
      if (pass->role == PassRole::Lowering) sure |= pass->gives;
    }
    EXPECT_LT(pipelineOf(target).size(), 255U) << "Node::origin is a byte";
  }
}

TEST(Pipelines, EachPassHasANameOfItsOwnAndASentence) {
  std::set<std::string_view> names;
  for (const Pass* pass : allPasses()) {
    EXPECT_TRUE(names.insert(pass->name).second) << pass->name;
    EXPECT_TRUE(pass->summary.ends_with('.')) << pass->name;
  }
}

TEST(Pipelines, SwitchesAreChecked) {
  const auto problemOf = [](std::vector<std::string> on, std::vector<std::string> off) {
    Options options;
    options.enabledPasses = std::move(on);
    options.disabledPasses = std::move(off);
    return checkPassSwitches(options).value_or("");
  };
  EXPECT_EQ(problemOf({"init-locals"}, {"record-constant-precision"}), "");
  EXPECT_THAT(problemOf({"init-local"}, {}), HasSubstr("no pass named 'init-local'"));
  EXPECT_THAT(problemOf({}, {"defer-global-initializers"}), HasSubstr("'fold-expressions' needs it"));
  EXPECT_THAT(problemOf({}, {"lower-video-texture"}), HasSubstr("writer needs it"));
  EXPECT_THAT(problemOf({"init-locals"}, {"init-locals"}), HasSubstr("both on and off"));
}

TEST(Pipelines, StepsSayWhatBecameOfEachPass) {
  const std::string text = "void main() { lowp float a, b; gl_FragColor = vec4(a + b); }";
  Options options = optionsFor(Target::Essl);
  const auto plain = translate({{"a.frag", text}}, options);
  EXPECT_EQ(stepOf(*plain, Target::Essl, "separate-declarations").outcome, Outcome::Changed);
  EXPECT_EQ(stepOf(*plain, Target::Essl, "prune-no-ops").outcome, Outcome::Idle);
  EXPECT_EQ(stepOf(*plain, Target::Essl, "init-locals").outcome, Outcome::SwitchedOff);
  EXPECT_THAT(stepOf(*plain, Target::Essl, "emulate-draw-id").skipReason, HasSubstr("stage"));
  EXPECT_TRUE(plain->shaders[0].run(Target::Spirv).steps.empty());

  options.front.spec = Spec::WebGl;
  EXPECT_EQ(stepOf(*translate({{"a.frag", text}}, options), Target::Essl, "init-locals").outcome, Outcome::Changed);
}

TEST(Pipelines, TargetsShareTheirCommonSnapshots) {
  const auto result =
      translate({{"a.frag", "void main() { gl_FragColor = vec4(1.0 + 2.0); }"}}, optionsFor(kAllTargets));
  const Program* folded = stepOf(*result, Target::Essl, "fold-expressions").snapshot;
  EXPECT_NE(folded, result->shaders[0].tree);
  for (const Target target : kAllTargets) EXPECT_EQ(stepOf(*result, target, "fold-expressions").snapshot, folded);
}

TEST(Translation, ChoosesTheStage) {
  const auto stageOf = [](ShaderSource shader) { return translate({std::move(shader)}, {})->shaders[0].stage(); };
  EXPECT_EQ(stageOf({"a.frag", "#pragma shader_stage(vertex)\n", Stage::Compute}), Stage::Compute);
  EXPECT_EQ(stageOf({"a.frag", "#pragma shader_stage(vertex)\n"}), Stage::Vertex);
  EXPECT_EQ(stageOf({"sky.vert.glsl", ""}), Stage::Vertex);
  EXPECT_EQ(stageOf({"vert.dir/sky.vs.fs", "attribute"}), Stage::Fragment);
  EXPECT_EQ(stageOf({"a.vert/sky.glsl", ""}), Stage::Fragment);
  EXPECT_EQ(stageOf({"sky.glsl", "void main() { gl_Position = vec4(0); }"}), Stage::Vertex);
  EXPECT_EQ(stageOf({"sky.glsl", "void main() { gl_Position = vec4(0); EmitVertex(); }"}), Stage::Geometry);
  EXPECT_EQ(stageOf({"sky.glsl", "// gl_Position\nvoid main() {}"}), Stage::Fragment);
}

TEST(Translation, BrokenTextStillHasASnapshotButNoOutput) {
  const auto result =
      translate({{"a.frag", "void main() { gl_FragColor = missing + vec4(1); }"}}, optionsFor(kAllTargets));
  EXPECT_TRUE(result->hasErrors());
  EXPECT_EQ(result->shaders[0].run(Target::Essl).result(), nullptr);
  EXPECT_THAT(printSnapshot(*result->shaders[0].tree).text, HasSubstr("vec4(1)"));
  EXPECT_THAT(dumpTree(*result->shaders[0].tree), HasSubstr("Invalid"));
}

TEST(Translation, EveryPassSurvivesAChainOfThousandsOfTerms) {
  std::string text = "precision mediump float; uniform float u; void main() { gl_FragColor = vec4(-u";
  for (int i = 0; i < 5000; ++i) text += " + u * (1.0 + 1.0)";
  Options options = optionsFor(Target::Essl);
  for (const Pass* pass : pipelineOf(Target::Essl)) options.enabledPasses.emplace_back(pass->name);
  const auto result = translate({{"a.frag", text + "); }"}}, options);
  ASSERT_NE(result->shaders[0].run(Target::Essl).result(), nullptr);
  EXPECT_THAT(result->text(result->shaders[0], Target::Essl).text, HasSubstr("* 2.0"));
  EXPECT_THAT(dumpTree(*result->shaders[0].tree), HasSubstr("Binary *"));
}

TEST(Translation, OutputMapsBackToTheSource) {
  const auto result = translate({{"a.frag", "uniform lowp float u; void main() { gl_FragColor = vec4(u*(1.0+2.0)); }"}},
                                optionsFor(Target::Essl));
  const TextOutput output = result->text(result->shaders[0], Target::Essl);
  const auto mappingOf = [&](std::string_view text) {
    const auto found = std::ranges::find(output.map, text, [&](const Mapping& mapping) {
      return std::string_view(output.text).substr(mapping.begin, mapping.end - mapping.begin);
    });
    return found == output.map.end() ? Mapping{} : *found;
  };
  EXPECT_THAT(result->sources.textOf(mappingOf("u * 3.0").source), testing::StartsWith("u*(1.0+2.0"));
  EXPECT_EQ(mappingOf("u * 3.0").origin, Node::kAuthor);
  EXPECT_THAT(result->sources.textOf(mappingOf("3.0").source), HasSubstr("1.0+2.0"));
  EXPECT_EQ(pipelineOf(Target::Essl)[mappingOf("3.0").origin - 1U]->name, "fold-expressions");
}

}  // namespace
}  // namespace refract::test
