// A raw load or store moves at most 16 bytes.
//   data.a = b;  ->  data.a[0] = b[0]; data.a[1] = b[1];

#include "core/passes/hlsl/block_copies.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

const Program* splitSsboArrayCopies(const Program* program, PassContext& context) {
  return splitCopies(program, context.b, Trait::BufferUse,
                     [](Expr place) { return place->type->isArray() && liesIn(place, Storage::Buffer); });
}

}  // namespace

const Pass kSplitSsboArrayCopies{
    .name = "split-ssbo-array-copies",
    .summary = "Copies arrays into and out of storage blocks one element at a time.",
    .triggers = Trait::BufferUse,
    .run = splitSsboArrayCopies,
};

}  // namespace refract
