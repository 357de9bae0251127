#pragma once

#include <vector>

#include "core/ast/statements.h"

namespace refract {

// By symbol id: whether `main` reaches that function.
std::vector<bool> functionsReachedFromMain(const Program& program);

}  // namespace refract
