#pragma once

#include "core/emit/output.h"
#include "core/passes/pass.h"

namespace refract {

// SPIR-V 1.3 for Vulkan 1.1, with an entry point `main`, from the last snapshot of its pipeline.
SpirvOutput writeSpirv(const Program& program, const TargetOptions& options);

}  // namespace refract
