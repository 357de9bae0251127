#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/source.h"
#include "core/emit/output.h"
#include "core/translate/pipeline.h"

namespace refract {

struct ShaderSource {
  std::string path;  // for messages, includes and the stage; it is never opened
  std::string text;
  std::optional<Stage> stage{};  // otherwise from a pragma, the path, then the contents
};

struct TranslatedShader {
  const SourceFile* file = nullptr;
  const Program* tree = nullptr;  // the author's text, unfolded; there even if it is broken
  std::vector<Span> inactiveRanges;
  std::array<PipelineRun, kTargetCount> runs;
  ShaderDialect dialect{};

  Stage stage() const { return tree->info->stage; }
  const PipelineRun& run(Target target) const { return runs[static_cast<std::size_t>(target)]; }
};

// Everything known about one program. It owns every node, and never changes, so any thread may read it. Nothing is
// printed until somebody asks.
struct Translation {
  Options options;
  SourceSet sources;
  Arena arena;
  std::vector<Diagnostic> diagnostics;    // of the text and of linking; each output has its own besides
  std::vector<TranslatedShader> shaders;  // in the order given

  bool hasErrors() const { return refract::hasErrors(diagnostics); }
  const TranslatedShader* shaderFor(Stage stage) const;

  // Only where shader.run(target).result() is not null.
  TextOutput text(const TranslatedShader& shader, Target target) const;  // any target but Spirv
  SpirvOutput spirv(const TranslatedShader& shader) const;
};

// Translates the shaders as one program. The pass switches must have passed checkPassSwitches().
std::shared_ptr<const Translation> translate(std::vector<ShaderSource> shaders, Options options);

}  // namespace refract
