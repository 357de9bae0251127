#pragma once

#include "core/translate/reflection.h"

namespace refract {

// Where each of Reflection::uniforms lies among the `c` registers of HLSL 3.0, counted in bytes from c0.
std::vector<Placement> hlsl3PlacementsOf(const Reflection& reflection);

}  // namespace refract
