#pragma once

#include <string>
#include <vector>

#include "core/translate/translation.h"

namespace refract::test {

// For SPIR-V alone, with the verifier on.
Options spirvOptions();

// Why some shader of the translation has no SPIR-V, or none that spirv-val accepts for Vulkan 1.1; empty if all is
// well.
std::string spirvProblemOf(const Translation& translation);

std::string disassemble(const std::vector<std::uint32_t>& words);

}  // namespace refract::test
