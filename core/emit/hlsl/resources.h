#pragma once

#include "core/emit/hlsl/context.h"

namespace refract::hlsl {

// Declares the uniforms, textures, images and storage blocks that the code uses, each at its register.
void writeResources(Context& c, TextWriter& out);

}  // namespace refract::hlsl
