#pragma once

#include <vector>

#include "core/translate/translation.h"

namespace refract::test {

// Shaders that between them call every overload of every built-in function, in each of its types and stages.
std::vector<ShaderSource> builtinCallers();

}  // namespace refract::test
