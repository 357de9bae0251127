#pragma once

#include <span>
#include <vector>

#include "core/ast/statements.h"
#include "core/emit/output.h"

namespace refract {

// The smallest node that the offset lies in; null outside all declarations and functions.
const Node* nodeAt(const Program& tree, std::uint32_t offset);

// The stretches of an output that came from that place of the source: those of the smallest piece that holds it. A
// place that has been folded into a larger expression is thus found too.
std::vector<Mapping> stretchesFrom(std::span<const Mapping> map, Span source);

// Where the innermost stretch at that position came from; unknown if there is none, or if it has no source.
Span sourceAt(std::span<const Mapping> map, std::uint32_t position);

}  // namespace refract
