#pragma once

#include <optional>

#include "core/emit/hlsl/context.h"

// Uniforms have the bytes of std140. HLSL packs tighter, so a buffer's members are placed by packoffset, and a struct
// gets a padded type that ends each array, matrix and struct on a whole register.
namespace refract::hlsl {

// Those that the code uses: the loose uniforms, the driver's, and the uniform blocks.
void writeConstantBuffers(Context& c, TextWriter& out);

// Whether that selection gives a matrix or an array element which a padded type stores with more components.
bool isStoredWider(Expr selection);

struct BlockElement {
  const Variable* block;
  std::uint32_t index;  // with all array dimensions flattened
};
// If the expression names one whole uniform or storage block.
std::optional<BlockElement> blockElementOf(Expr expression);

}  // namespace refract::hlsl
