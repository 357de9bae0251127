#pragma once

#include <span>

#include "core/front/parser.h"

namespace refract::front {

// Fills in the Slot of every interface variable, and checks that the stages, given in any order, fit one another.
// Only for shaders without errors. A lone stage is a program too; so is any run of stages. A device compiles a lone
// graphics stage without linking it, so what would only fail its link is a warning there.
void link(std::span<const ParsedShader> shaders, Diagnostics& diagnostics);

}  // namespace refract::front
