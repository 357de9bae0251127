#pragma once

#include "core/emit/output.h"
#include "core/passes/pass.h"

namespace refract {

// The ESSL output, from the last snapshot of its pipeline.
TextOutput writeEssl(const Program& program, const TargetOptions& options);

// Any snapshot of any pipeline as GLSL, for people. Broken trees too.
TextOutput printSnapshot(const Program& program);

}  // namespace refract
