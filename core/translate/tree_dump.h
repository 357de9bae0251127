#pragma once

#include <string>

#include "core/ast/statements.h"

namespace refract {

// What a node is, on one line and without its children: "Binary * : mediump vec3".
std::string labelOf(const Node& node);
// The part that a child plays in its parent, such as "condition"; empty where the order says it all.
std::string_view roleOf(const Node& parent, std::size_t child);

// The whole tree, one indented label a line.
std::string dumpTree(const Program& program);

}  // namespace refract
