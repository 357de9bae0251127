#pragma once

#include <vector>

#include "core/passes/pass.h"

namespace refract {

// What one pixel local plane has become.
struct LoweredPlane {
  Stmt declarations = nullptr;  // in the place of the plane's own
  Stmt load = nullptr;          // the definition of `gvec4 load()`
  Stmt store = nullptr;         // the definition of `void store(gvec4)`
  Stmt atStart = nullptr;       // of main
  Stmt atEnd = nullptr;
};

LoweredPlane lowerPlaneToOutput(const Variable& plane, PassContext& context);
// `position` is the fragment's texel.
LoweredPlane lowerPlaneToImage(const Variable& plane, Expr position, PassContext& context);

// Planes take the last colour attachments, counting down.
inline std::int32_t locationOfPlane(const Variable& plane, const Limits& limits) {
  return limits.maxDrawBuffers - 1 - plane.qualifiers.binding;
}

}  // namespace refract
