#pragma once

#include "core/emit/hlsl/context.h"

namespace refract::hlsl {

// Of a built-in function that samples or gathers.
void writeLookup(Context& c, const BuiltinCall& call);

// "2D", "3D" or "CUBE": how shader model 3 ends the names of samplers and lookups.
std::string_view model3Suffix(const Type* sampler);

// A lookup that takes a helper function. Its parameters are `source`, `state`, `position`, and whichever of
// `reference`, `bias`, `lod`, `gradientX`, `gradientY` and `offset` the call has. A constant offset is no parameter,
// since HLSL wants a literal.
struct Lookup : TextureArguments {
  bool gathers = false;
  bool implicitLod = false;          // it chooses its level from derivatives
  std::vector<std::string> offsets;  // as text: none, one, or the four of textureGatherOffsets

  const Type* type() const { return sampler->type; }
  unsigned channel() const { return component ? component->constant->asUint() : 0; }
};

// The statements that stand for sampling in the helper of an integer texture, after any projection.
std::string integerLookupBody(Context& c, const Lookup& lookup);

}  // namespace refract::hlsl
