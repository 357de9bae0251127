#pragma once

#include "core/emit/hlsl/context.h"

// Shader model 3 has no constant buffers, only `c` registers of four floats (see core/ast/hlsl3_layout.h).
namespace refract::hlsl {

// Declares the loose uniforms that the code uses, and the driver's three registers (see hlsl_writer.h).
void writeModel3Constants(Context& c, TextWriter& out);

std::string_view depthRangeName(Context& c);

// Whether that variable or selection gives a uniform's value which is stored as another type.
bool isStoredAsFloats(Expr value);

}  // namespace refract::hlsl
