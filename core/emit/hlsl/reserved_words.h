#pragma once

#include <string_view>

namespace refract::hlsl {

// Whether it is a keyword, type or intrinsic function in Microsoft's compilers or in glslang, or too long for them.
bool isReserved(std::string_view name);

}  // namespace refract::hlsl
