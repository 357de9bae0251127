#pragma once

#include <string>

#include "core/emit/output.h"

namespace refract {

// What SPIRV-Tools makes of a module, by the rules of Vulkan 1.1.
struct SpirvReport {
  TextOutput disassembly;  // empty if the words cannot even be parsed
  bool valid = false;
  std::string complaints;
};

SpirvReport inspectSpirv(const SpirvOutput& module);

}  // namespace refract
