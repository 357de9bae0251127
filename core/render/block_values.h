#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/translate/reflection.h"

namespace refract {

// The GL name of one element of a block or an image: `name`, or `name[2]` in an array.
std::string elementName(const std::string& name, bool isArray, std::uint32_t element);

// A component as the 32 bits that a shader reads, and back.
std::uint32_t wordOf(double component, Scalar scalar);
double componentOf(std::uint32_t word, Scalar scalar);

// Both go by column and element, and stop where the block ends.
void writeMember(std::span<std::uint32_t> block, const Type* type, const Placement& placement,
                 std::span<const double> components);
std::vector<double> readMember(std::span<const std::uint32_t> block, const ReflectedValue& member);

}  // namespace refract
