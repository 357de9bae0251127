#pragma once

#include <string>

#include "core/base/list_ref.h"
#include "core/translate/translation.h"

namespace refract::test {

// What the OpenGL ES driver says against some shaders, each of a given stage; empty if they compile, and link where
// that is asked. Throws if there is no driver.
std::string driverErrorsOf(ListRef<ShaderSource> shaders, bool link = false);

}  // namespace refract::test
