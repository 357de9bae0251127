#pragma once

#include <string>

#include "core/ast/symbols.h"

namespace refract {

// One-line descriptions, for people.

std::string typeText(const Type* type, Precision precision);  // "mediump vec3"
std::string variableText(const Variable& variable);           // "uniform highp float time"
std::string signatureText(const Function& function);          // "highp float twice(highp float x)"
// " = (1, 2)". Empty without a constant, and for a struct, whose components are of several kinds.
std::string valueText(const Type* type, const Value* constant);

}  // namespace refract
