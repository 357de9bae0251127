#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/ast/type.h"

namespace refract {

// In lower case, without underscores and without a prefix such as `u_`, `a_` or the `i` of `iTime`.
std::string bareName(std::string_view name);

// Which of a mesh's vertex data an attribute or a varying asks for.
enum class UsualAttribute : std::uint8_t { None, Position, Normal, Tangent, TexCoord, Color };
UsualAttribute usualAttribute(std::string_view name, const Type* type);

}  // namespace refract
