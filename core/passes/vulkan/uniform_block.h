#pragma once

#include "core/ast/builder.h"

namespace refract {

// Moves the globals that `gathered` picks into one std140 block without an instance name, each at its Slot::offset.
// With none, there is no block.
const Program* gatherIntoBlock(const Program* program, Builder& b, std::string_view name, std::int32_t binding,
                               bool (*gathered)(const Variable&));

}  // namespace refract
