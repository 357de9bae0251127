#pragma once

#include "core/emit/hlsl/context.h"

// A storage block is a raw buffer with GLSL's bytes. A place in it is a chain of selections that ends in a scalar, a
// vector or a matrix, and picks the block and any component by a constant.
namespace refract::hlsl {

void writeBufferLoad(Context& c, Expr place);
void writeBufferStore(Context& c, Expr place, Expr value);
void writeBufferArrayLength(Context& c, Expr array);
// Of any atomic function, on a block, an image or shared memory. It leaves the old value in `result`.
void writeAtomic(Context& c, const BuiltinCall& call, std::string_view result);

}  // namespace refract::hlsl
