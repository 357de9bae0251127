#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace refract {

// What SPIRV-Tools makes of a module, by the rules of Vulkan 1.1.
struct SpirvReport {
  std::string disassembly;  // empty if the words cannot even be parsed
  bool valid = false;
  std::string complaints;
};

SpirvReport inspectSpirv(std::span<const std::uint32_t> words);

}  // namespace refract
