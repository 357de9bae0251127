#pragma once

#include "core/emit/hlsl/context.h"

namespace refract::hlsl {

// Of any built-in function but the atomic ones, which are statements.
void writeBuiltinCall(Context& c, const BuiltinCall& call, Precedence loosest);
// Whether it is a barrier that HLSL has no need or no word for in this stage.
bool isLeftOut(Context& c, const BuiltinCall& call);

}  // namespace refract::hlsl
