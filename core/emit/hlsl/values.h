#pragma once

#include "core/emit/hlsl/context.h"

// Constants, constructors and equality: what GLSL has for every type and HLSL only for some.
namespace refract::hlsl {

void writeConstant(Context& c, const Type* type, const Value* value, Precedence loosest);
// The same after the `=` of a declaration, where an array or struct is a list in braces.
void writeInitializer(Context& c, const Type* type, const Value* value);
// Of anything but an array.
void writeZero(Context& c, const Type* type);
// Of anything but an array.
void writeConstruct(Context& c, const Construct& construct, Precedence loosest);
// The function that compares two matrices, arrays or structs.
std::string_view equalityHelper(Context& c, const Type* type);

}  // namespace refract::hlsl
