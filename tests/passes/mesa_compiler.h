#pragma once

#include <string>

#include "core/ast/language.h"

namespace refract::test {

// What the OpenGL ES driver says against a shader; empty if it compiles. Throws if there is no driver.
std::string driverErrorsOf(Stage stage, const std::string& source);

}  // namespace refract::test
