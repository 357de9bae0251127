#pragma once

#include "core/emit/hlsl/context.h"

namespace refract::hlsl {

// Writes the functions, and the globals that are neither inputs, outputs nor resources.
void writeCode(Context& c);
// The name under which the author's `main` is written.
inline std::string_view mainName(Context& c) { return c.ownName("shaderMain"); }

}  // namespace refract::hlsl
