#include "core/inspect/spirv_report.h"

#include <spirv-tools/libspirv.hpp>

namespace refract {

SpirvReport inspectSpirv(std::span<const std::uint32_t> words) {
  SpirvReport report;
  spvtools::SpirvTools tools(SPV_ENV_VULKAN_1_1);
  tools.Disassemble(words.data(), words.size(), &report.disassembly,
                    SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES | SPV_BINARY_TO_TEXT_OPTION_INDENT);
  tools.SetMessageConsumer([&](spv_message_level_t, const char*, const spv_position_t&, const char* message) {
    report.complaints += message;
  });
  report.valid = tools.Validate(words.data(), words.size());
  return report;
}

}  // namespace refract
