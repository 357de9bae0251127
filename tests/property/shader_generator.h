#pragma once

#include <string>

#include "choices.h"

namespace refract::test {

// A well-typed ESSL 3.00 fragment shader with a defined, exact result: each pixel is a sum over every side effect that
// ran and every value that was left.
std::string generateShader(Choices& choices);

}  // namespace refract::test
