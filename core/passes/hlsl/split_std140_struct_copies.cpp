// In a constant buffer a struct has a padded type of its own, which does not convert to the plain one.
//   f(light)  ->  Light t; t.position = light.position; t.range = light.range; f(t)

#include "core/passes/hlsl/block_copies.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

// Inside a struct, or a block with an instance name, the elements of an array are padded too.
bool hasPaddedType(Expr place) {
  if (!liesIn(place, Storage::Uniform) || place->type->holdsOpaque) return false;
  return place->type->innermost()->isStruct() || isPaddedMember(place);
}

const Program* splitStd140StructCopies(const Program* program, PassContext& context) {
  // Shader model 3 stores integers and booleans as floats, so their arrays do not convert either.
  const auto isConverted = [&](const Type* type) {
    return context.target == Target::Hlsl3 && type->isArray() && !type->holdsOpaque && type->scalar != Scalar::Float;
  };
  bool hasAny = false;
  program->forEachGlobal([&](const Variable& global) {
    hasAny |= global.storage == Storage::Uniform && (global.type->innermost()->isStruct() || isConverted(global.type));
  });
  if (!hasAny) return program;
  return splitCopies(program, context.b, Trait::UniformUse, [&](Expr place) {
    return hasPaddedType(place) || (isConverted(place->type) && liesIn(place, Storage::Uniform));
  });
}

}  // namespace

const Pass kSplitStd140StructCopies{
    .name = "split-std140-struct-copies",
    .summary = "Copies structs out of uniforms one field at a time, leaving their padding behind.",
    .triggers = Trait::UniformUse,
    .needs = Fact::NoStructSamplers,
    .run = splitStd140StructCopies,
};

}  // namespace refract
