#include "core/ast/expressions.h"

#include <algorithm>

namespace refract {

bool writesChild(const Expression& expression, std::size_t child) {
  switch (expression.kind) {
    case NodeKind::Assign: return child == 0;
    case NodeKind::Unary: return changesOperand(expression.cast<Unary>().op);
    case NodeKind::Call: return expression.cast<Call>().function->parameters[child]->isOutputParameter();
    case NodeKind::BuiltinCall: return expression.cast<BuiltinCall>().overload->parameters[child].written;
    default: return false;
  }
}

TextureArguments textureArgumentsOf(const BuiltinCall& lookup) {
  using enum Builtin;
  const auto isOneOf = [&](std::initializer_list<Builtin> builtins) {
    return std::ranges::find(builtins, lookup.builtin()) != builtins.end();
  };
  const auto arguments = lookup.arguments();
  std::size_t taken = 0;
  const auto next = [&] { return taken < arguments.size() ? arguments[taken++] : nullptr; };

  TextureArguments roles;
  roles.sampler = next();
  roles.coordinate = next();
  roles.projective = isOneOf(
      {TextureProj, TextureProjOffset, TextureProjLod, TextureProjLodOffset, TextureProjGrad, TextureProjGradOffset});
  const Type* sampler = roles.sampler->type;
  const bool gathers = isOneOf({TextureGather, TextureGatherOffset, TextureGatherOffsets});
  if (sampler->shadow && (gathers || sampler->shape == TextureShape::CubeArray)) roles.reference = next();
  if (isOneOf({TextureLod, TextureLodOffset, TextureProjLod, TextureProjLodOffset, TexelFetch, TexelFetchOffset}))
    (isMultisample(sampler->shape) ? roles.sample : roles.lod) = next();
  if (isOneOf({TextureGrad, TextureGradOffset, TextureProjGrad, TextureProjGradOffset})) {
    roles.gradientX = next();
    roles.gradientY = next();
  }
  if (isOneOf({TextureOffset, TextureProjOffset, TextureLodOffset, TextureProjLodOffset, TextureGradOffset,
               TextureProjGradOffset, TexelFetchOffset, TextureGatherOffset, TextureGatherOffsets}))
    roles.offset = next();
  (gathers ? roles.component : roles.bias) = next();
  return roles;
}

}  // namespace refract
