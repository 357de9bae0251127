#pragma once

#include "core/emit/hlsl/context.h"

namespace refract::hlsl {

// Of imageSize, imageLoad or imageStore.
void writeImageCall(Context& c, const BuiltinCall& call);
// "image[position]", from the first two arguments.
void writeTexel(Context& c, const BuiltinCall& call);

}  // namespace refract::hlsl
