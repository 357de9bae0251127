#pragma once

#include <optional>

#include "core/ast/statements.h"

namespace refract {

// A `for` loop that steps its own counter from a constant to a constant, and whose body leaves the counter alone.
struct LoopCount {
  const Variable* counter = nullptr;
  double first = 0;
  double step = 0;
  double trips = 0;  // unless it is left early
};

std::optional<LoopCount> countOf(const Loop& loop);

}  // namespace refract
