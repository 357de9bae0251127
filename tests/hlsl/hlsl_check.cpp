#include "hlsl_check.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>

#include "core/translate/diagnostic_printer.h"

namespace refract::test {
namespace {

std::string glslangProblemOf(const std::string& text, Stage stage, Target target) {
  [[maybe_unused]] static const bool kStarted = glslang::InitializeProcess();
  EShLanguage language = stage == Stage::Vertex ? EShLangVertex : EShLangFragment;
  if (stage == Stage::Compute) language = EShLangCompute;
  glslang::TShader shader(language);
  const char* source = text.c_str();
  shader.setStrings(&source, 1);
  shader.setEntryPoint("main");
  shader.setEnvInput(glslang::EShSourceHlsl, language, glslang::EShClientVulkan, 100);
  shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_1);
  shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_3);
  const int rules = EShMsgSpvRules | EShMsgVulkanRules | EShMsgReadHlsl | EShMsgHlslOffsets |
                    (target == Target::Hlsl3 ? EShMsgHlslDX9Compatible : EShMsgDefault);
  const auto messages = static_cast<EShMessages>(rules);
  glslang::TProgram program;
  program.addShader(&shader);
  const bool compiles = shader.parse(GetDefaultResources(), 100, false, messages) && program.link(messages);
  const std::string log = std::string(shader.getInfoLog()) + program.getInfoLog();
  // glslang only warns where a value loses components, or where the entry point is missing.
  return compiles && log.find("WARNING") == std::string::npos ? "" : "glslang: " + log;
}

}  // namespace

Options hlslOptions(Target target) {
  Options options;
  options.targets = target;
  options.warnings = WarningMode::Ignore;
  options.verify = true;
  return options;
}

bool isRefused(const Translation& translation, Target target) {
  bool refused = false;
  for (const TranslatedShader& shader : translation.shaders) {
    for (const Diagnostic& diagnostic : shader.run(target).diagnostics) {
      if (diagnostic.severity == Severity::Warning) continue;
      if (!diagnostic.message.starts_with("the HLSL ")) return false;
      refused = true;
    }
  }
  return refused;
}

std::string hlslProblemOf(const Translation& translation, Target target) {
  if (translation.hasErrors()) return printDiagnostics(translation.diagnostics, translation.sources);
  for (const TranslatedShader& shader : translation.shaders) {
    const PipelineRun& run = shader.run(target);
    if (!run.result()) return printDiagnostics(run.diagnostics, translation.sources);
    std::string problem = glslangProblemOf(translation.text(shader, target).text, shader.stage(), target);
    if (!problem.empty()) return problem;
  }
  return {};
}

}  // namespace refract::test
