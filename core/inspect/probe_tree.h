#pragma once

#include "core/ast/builder.h"

namespace refract {

// The colour outputs of a probed shader: one for the bytes of each component, then one for those of the count.
inline constexpr std::uint32_t kProbeOutputs = 5;

struct ProbeSite {
  Expr value = nullptr;
  Span span;
};

// The smallest thing around the offset that can be probed. The value is null if there is none.
ProbeSite findProbeSite(const Program& program, std::uint32_t offset);

// Makes a fragment shader write evaluation number `evaluation` of `value` (0 for the last) in place of its colours.
const Program* withProbe(const Program* program, Builder& b, Expr value, std::uint32_t evaluation);

}  // namespace refract
