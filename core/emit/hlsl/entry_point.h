#pragma once

#include "core/emit/hlsl/context.h"

// Inputs and outputs are static globals. The entry point fills the inputs, calls the author's `main`, and hands the
// outputs on.
namespace refract::hlsl {

void writeInterfaceGlobals(Context& c, TextWriter& out);
void writeEntryPoint(Context& c);

}  // namespace refract::hlsl
