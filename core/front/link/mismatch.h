#pragma once

#include "core/front/link/linkage.h"

namespace refract::front {

// A variable as one stage declares it.
struct Declared {
  Variable* variable = nullptr;
  Stage stage = Stage::Vertex;
};

// Each reports the first way in which two declarations that must agree do not, at `later`, with a note at `earlier`.
void checkVaryingsAgree(Declared output, Declared input, const Linkage& linkage);
void checkUniformsAgree(Declared earlier, Declared later, const Linkage& linkage);

// Without the dimension that counts vertices.
const Type* typePerVertex(Declared varying);

}  // namespace refract::front
