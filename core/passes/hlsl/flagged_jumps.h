#pragma once

#include "core/ast/builder.h"

namespace refract {

// Replaces each `break` or `continue` that leaves `body` by `flag = true; break;`. Returns `body` if there is none.
Stmt flagJumps(const Block* body, JumpKind kind, const Variable* flag, Builder& b);

}  // namespace refract
