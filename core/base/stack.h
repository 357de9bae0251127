#pragma once

#include <cstdint>

#include "core/base/function_ref.h"

namespace refract {

// Runs a recursive job over a tree `depth` levels deep. Ordinary trees use the caller's stack; a chain of thousands of
// terms gets a stack of its own, so that every walk can stay plainly recursive. Exceptions pass through.
void onStackFor(std::uint32_t depth, FunctionRef<void()> job);

}  // namespace refract
