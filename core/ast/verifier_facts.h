#pragma once

#include "core/ast/verifier.h"

namespace refract {

// The half of verify() that checks the facts.
void verifyFacts(const Program& program, Facts facts, std::vector<Violation>& violations);

}  // namespace refract
