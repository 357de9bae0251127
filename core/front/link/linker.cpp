#include "core/front/linker.h"

#include <algorithm>

#include "core/front/link/linkage.h"

namespace refract::front {
namespace {

Stage stageOf(const ParsedShader* shader) { return infoOf(*shader).stage; }

// Where a message about a whole shader points.
Span anchorOf(const ParsedShader* shader) {
  const FunctionDefinition* main = shader->program->main();
  return main ? main->function->span : shader->end;
}

std::string whyNotNeighbours(const ShaderInfo& earlier, const ShaderInfo& later) {
  if (earlier.stage == later.stage) return fmt::format("a program can have only one {} shader", nameOf(later.stage));
  if (later.stage == Stage::Compute)
    return fmt::format("a compute shader cannot be in one program with a {} shader", nameOf(earlier.stage));
  if ((earlier.stage == Stage::TessControl) != (later.stage == Stage::TessEvaluation))
    return "tessellation needs both a control shader and an evaluation shader";
  if (earlier.version != later.version)
    return fmt::format("the {} shader is of version {} and the {} shader of version {}; they must be the same",
                       nameOf(later.stage), later.version, nameOf(earlier.stage), earlier.version);
  const std::int32_t views = later.layout.viewCount;
  if (views != kUnassigned && earlier.layout.viewCount != kUnassigned && views != earlier.layout.viewCount)
    return fmt::format("the {} shader has {} views and the {} shader {}; they must be the same", nameOf(later.stage),
                       views, nameOf(earlier.stage), earlier.layout.viewCount);
  return {};
}

bool checkStagesFit(const Linkage& linkage) {
  for (std::size_t i = 1; i < linkage.shaders.size(); ++i) {
    const ParsedShader* earlier = linkage.shaders[i - 1];
    const std::string problem = whyNotNeighbours(infoOf(*earlier), infoOf(*linkage.shaders[i]));
    if (problem.empty()) continue;
    linkage.refuse(anchorOf(linkage.shaders[i]), "{}", problem).note(anchorOf(earlier), "the other shader is here");
    return false;
  }
  return true;
}

}  // namespace

void link(std::span<const ParsedShader> shaders, Diagnostics& diagnostics) {
  if (shaders.empty()) return;
  Linkage linkage{{}, diagnostics};
  for (const ParsedShader& shader : shaders)
    linkage.shaders.insert(std::ranges::upper_bound(linkage.shaders, stageOf(&shader), {}, stageOf), &shader);
  if (!checkStagesFit(linkage)) return;

  linkVaryings(linkage);
  linkUniforms(linkage);
  checkResourceLimits(linkage);
}

}  // namespace refract::front
