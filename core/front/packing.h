#pragma once

#include <cstdint>

#include "core/ast/type.h"
#include "core/base/list_ref.h"

namespace refract::front {

// Whether variables of these types fit in `rows` vectors by the packing of GLSL ES 1.00, Appendix A.7, which every
// device must be able to match. What is opaque takes no room.
bool packsInto(ListRef<const Type*> types, std::int64_t rows);

}  // namespace refract::front
