#pragma once

#include "core/emit/hlsl/context.h"

namespace refract::hlsl {

// One field of the entry point's `input` or `output`.
struct SignatureField {
  std::string declaration;  // "centroid float4 uv : TEXCOORD1"
  std::string transfer;     // the statements between it and the static globals, a line each
};

// Direct3D links stages by register as well as by semantic. So the position comes first, and each location up to the
// last has a field of four components, in order.
struct Signature {
  std::vector<SignatureField> inputs;
  std::vector<SignatureField> outputs;
};

Signature signatureOf(Context& c);

// Whether it is an output, or an input that the code uses. Built-ins are not counted.
inline bool isInSignature(const Context& c, const Variable& variable) {
  return !variable.isBuiltin() &&
         (variable.storage == Storage::Output || (variable.storage == Storage::Input && c.isUsed(variable)));
}

}  // namespace refract::hlsl
