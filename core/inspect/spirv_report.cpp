#include "core/inspect/spirv_report.h"

#include <algorithm>
#include <spirv-tools/libspirv.hpp>

namespace refract {
namespace {

// After its comments, the disassembly has one line for each instruction.
std::vector<Mapping> mapOfText(const SpirvOutput& module, std::string_view text) {
  constexpr std::size_t kHeaderWords = 5;
  std::vector<std::uint32_t> lineAtWord(module.words.size() + 1, static_cast<std::uint32_t>(text.size()));
  std::size_t word = kHeaderWords;
  for (std::size_t line = 0; line < text.size() && word < module.words.size();) {
    if (text[line] != ';') {
      lineAtWord[word] = static_cast<std::uint32_t>(line);
      word += module.words[word] >> 16;
    }
    line = std::min(text.find('\n', line), text.size()) + 1;
  }
  std::vector<Mapping> map = module.map;
  for (Mapping& stretch : map) {
    stretch.begin = lineAtWord.at(stretch.begin);
    stretch.end = lineAtWord.at(stretch.end);
  }
  return map;
}

}  // namespace

SpirvReport inspectSpirv(const SpirvOutput& module) {
  const std::vector<std::uint32_t>& words = module.words;
  SpirvReport report;
  spvtools::SpirvTools tools(SPV_ENV_VULKAN_1_1);
  tools.Disassemble(words.data(), words.size(), &report.disassembly.text,
                    SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES | SPV_BINARY_TO_TEXT_OPTION_INDENT);
  report.disassembly.map = mapOfText(module, report.disassembly.text);
  tools.SetMessageConsumer([&](spv_message_level_t, const char*, const spv_position_t&, const char* message) {
    report.complaints += message;
  });
  report.valid = tools.Validate(words.data(), words.size());
  return report;
}

}  // namespace refract
