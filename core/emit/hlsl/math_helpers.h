#pragma once

#include "core/emit/hlsl/context.h"

namespace refract::hlsl {

// The function that stands for a built-in which HLSL lacks or defines otherwise; empty if there is no need for one.
std::string_view mathHelper(Context& c, const BuiltinCall& call);

}  // namespace refract::hlsl
