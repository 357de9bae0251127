// Intel's drivers check the position's range before they add the offset.
//   texelFetchOffset(s, p, l, o)  ->  texelFetch(s, p + o, l)

#include "core/passes/idioms.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

const Program* rewriteTexelFetchOffset(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return replaceCalls(program, b, Builtin::TexelFetchOffset, [&](const BuiltinCall& call) {
    const TextureArguments arguments = textureArgumentsOf(call);
    Expr offset = arguments.offset;
    if (isLayered(arguments.sampler->type->shape))
      offset = b.construct(arguments.coordinate->type, {offset, b.literal(0)});
    return b.call(Builtin::TexelFetch, {arguments.sampler, b.add(arguments.coordinate, offset), arguments.lod});
  });
}

}  // namespace

const Pass kRewriteTexelFetchOffset{
    .name = "rewrite-texel-fetch-offset",
    .summary = "Adds the offset of texelFetchOffset() to the position.",
    .role = PassRole::Workaround,
    .triggers = Trait::TextureLookup,
    .run = rewriteTexelFetchOffset,
};

}  // namespace refract
