#pragma once

#include "core/front/parser.h"

namespace refract::front {

// Checks the rules that need the whole shader: its call graph, its outputs and locations, WebGL's limits. Runs on
// broken trees too, and says nothing that may be the echo of an earlier error.
void validate(const ParsedShader& shader, Diagnostics& diagnostics);

// Warns of what is legal but breaks on other devices. Only for a shader without errors.
void warnOfPitfalls(const ParsedShader& shader, Diagnostics& diagnostics);

}  // namespace refract::front
