#pragma once

#include "core/ast/builder.h"

namespace refract {

// `refract_swapXY ? v.yx : v.xy`, of a vector without side effects.
Expr swappedIfTurned(Builder& b, Expr vector);

// Redirects each use of a coordinate built-in to a global that `main` first sets to the built-in as the window sees
// it: `(swappedIfTurned(xy) - centre) * signs + centre`.
const Program* correctCoordinate(const Program* program, Builder& b, const Variable& builtin, std::string_view name,
                                 Expr centre, Expr signs);

}  // namespace refract
