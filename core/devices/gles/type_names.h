#pragma once

#include <epoxy/gl.h>

#include "core/ast/type.h"

namespace refract::gles {

// The type that OpenGL's queries mean by `name`; null if it is none that we know.
const Type* typeNamedBy(GLenum name);

}  // namespace refract::gles
