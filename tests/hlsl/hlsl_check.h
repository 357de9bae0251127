#pragma once

#include <string>

#include "core/translate/translation.h"

namespace refract::test {

// With the verifier on.
Options hlslOptions(Target target = Target::Hlsl);

// Whether that output's only errors say that it cannot express the program.
bool isRefused(const Translation& translation, Target target);

// Why the translation gives no HLSL, or why glslang does not compile it as it stands; empty if all is well.
std::string hlslProblemOf(const Translation& translation, Target target = Target::Hlsl);

}  // namespace refract::test
