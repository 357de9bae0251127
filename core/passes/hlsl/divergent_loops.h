#pragma once

#include <unordered_set>

#include "core/ast/statements.h"

namespace refract {

// The loops whose condition, or whose way to a break, continue or return, depends on the shader's inputs, so that
// neighbouring pixels can be at different turns of them.
std::unordered_set<const Loop*> divergentLoopsOf(const Program& program);

}  // namespace refract
