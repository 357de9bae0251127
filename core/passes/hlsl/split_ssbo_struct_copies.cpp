// A raw load or store moves at most 16 bytes.
//   f(data.s)  ->  S t; t.a = data.s.a; t.b = data.s.b; f(t)

#include "core/passes/hlsl/block_copies.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

const Program* splitSsboStructCopies(const Program* program, PassContext& context) {
  return splitCopies(program, context.b, Trait::BufferUse,
                     [](Expr place) { return place->type->isStruct() && liesIn(place, Storage::Buffer); });
}

}  // namespace

const Pass kSplitSsboStructCopies{
    .name = "split-ssbo-struct-copies",
    .summary = "Copies structs into and out of storage blocks one field at a time.",
    .triggers = Trait::BufferUse,
    .run = splitSsboStructCopies,
};

}  // namespace refract
