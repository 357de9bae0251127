#pragma once

#include <string>

#include "core/translate/translation.h"

namespace refract {

// The author's text, with only what an OpenGL ES driver cannot get for itself written in: included files and the
// macros of the command line.
std::string nativeText(const Translation& translation, const TranslatedShader& shader);

}  // namespace refract
