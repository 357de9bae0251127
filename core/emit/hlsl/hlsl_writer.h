#pragma once

#include "core/emit/output.h"
#include "core/passes/pass.h"

namespace refract {

// The HLSL output, with an entry point `main`, from the last snapshot of the pipeline for Hlsl or Hlsl3.
TextOutput writeHlsl(const Program& program, Target target);

}  // namespace refract
