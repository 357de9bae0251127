#include "spirv_check.h"

#include <spirv-tools/libspirv.hpp>

#include "core/translate/diagnostic_printer.h"

namespace refract::test {

Options spirvOptions() {
  Options options;
  options.targets = Target::Spirv;
  options.warnings = WarningMode::Ignore;
  options.verify = true;
  return options;
}

std::string spirvProblemOf(const Translation& translation) {
  if (translation.hasErrors()) return printDiagnostics(translation.diagnostics, translation.sources);
  std::string problem;
  spvtools::SpirvTools tools(SPV_ENV_VULKAN_1_1);
  tools.SetMessageConsumer([&](auto, auto, const auto&, const char* message) { problem.append(message).append("\n"); });
  for (const TranslatedShader& shader : translation.shaders) {
    const PipelineRun& run = shader.run(Target::Spirv);
    if (!run.result()) return printDiagnostics(run.diagnostics, translation.sources);
    try {
      if (!tools.Validate(translation.spirv(shader).words)) return "spirv-val: " + problem;
    } catch (const std::logic_error& fault) {
      return fault.what();
    }
  }
  return {};
}

std::string disassemble(const std::vector<std::uint32_t>& words) {
  std::string text;
  spvtools::SpirvTools(SPV_ENV_VULKAN_1_1).Disassemble(words, &text);
  return text;
}

}  // namespace refract::test
