// Reports what Direct3D has no way to say.

#include "core/ast/walk.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

constexpr std::uint32_t kLongestArray = 65536;

bool holdsLongArray(const Type* type) {
  if (type->components <= kLongestArray) return false;
  if (type->isArray()) return type->length > kLongestArray || holdsLongArray(type->element);
  return std::ranges::any_of(type->structure->fields, holdsLongArray, &Field::type);
}

std::string_view missingFor(const Variable& variable) {
  using enum BuiltinVariable;
  if (variable.storage == Storage::Fetched || (variable.builtin >= LastFragData && variable.builtin <= LastFragStencil))
    return "framebuffer fetch";
  if (variable.builtin == ShadingRate || variable.builtin == PrimitiveShadingRate) return "fragment shading rates";
  if (variable.storage != Storage::Buffer && holdsLongArray(variable.type)) return "arrays of more than 65536 elements";
  const Type* type = variable.type->innermost();
  const bool isYuv = type == kYuvStandard || (type->isSampler() && type->shape == TextureShape::ExternalYuv);
  return isYuv || variable.qualifiers.flags.has(Flag::Yuv) ? "GL_EXT_YUV_target" : "";
}

std::string_view missingFor(const BuiltinCall& call) {
  const Builtin builtin = call.builtin();
  if (builtin == Builtin::RgbToYuv || builtin == Builtin::YuvToRgb) return "GL_EXT_YUV_target";
  if (isInterpolation(builtin)) return "the interpolateAt functions of GL_OES_shader_multisample_interpolation";
  if (builtin != Builtin::TextureQueryLod) return {};
  const Type* sampler = call.arguments()[0]->type;
  return sampler->shadow || sampler->scalar != Scalar::Float ? "textureQueryLOD on a shadow or integer sampler" : "";
}

bool choosesShadowLevel(const BuiltinCall& call) {
  if (!isTextureLookup(call.builtin()) || !call.arguments()[0]->type->shadow) return false;
  const TextureArguments roles = textureArgumentsOf(call);
  const auto isNonzero = [](Expr value) { return value && (!value->constant || value->constant->asFloat() != 0); };
  return roles.gradientX || isNonzero(roles.lod) || isNonzero(roles.bias);
}

const Program* checkHlslSupport(const Program* program, PassContext& context) {
  std::vector<std::string_view> reported;
  const auto refuse = [&](Span where, std::string_view feature) {
    if (feature.empty() || std::ranges::count(reported, feature) > 0) return;
    reported.push_back(feature);
    context.diagnostics.error(where, "the HLSL output cannot express {}", feature);
  };

  const ShaderInfo& info = *program->info;
  if (info.stage != Stage::Vertex && info.stage != Stage::Fragment && info.stage != Stage::Compute) {
    context.diagnostics.error(program->main()->function->span,
                              "the HLSL output has no {} shaders, only vertex, fragment and compute shaders",
                              nameOf(info.stage));
    return program;
  }
  bool warned = false;
  forEach<BuiltinCall>(program, info.version > 100 ? Traits(traitOf(NodeKind::BuiltinCall)) : Trait::TextureLookup,
                       [&](const BuiltinCall& call) {
                         refuse(call.span, missingFor(call));
                         // Shadow maps rarely have levels, and then nothing is lost.
                         if (choosesShadowLevel(call) && !std::exchange(warned, true))
                           context.diagnostics.warning(call.span,
                                                       "HLSL cannot choose the level of a shadow lookup, so its output "
                                                       "is right only for a depth texture with one level");
                       });
  forEach<Declarator>(program, [&](const Declarator& each) { refuse(each.span, missingFor(*each.variable)); });
  forEach<FunctionDefinition>(program, [&](const FunctionDefinition& each) {
    // add-default-returns may have to write a whole one out.
    if (each.function->returnType->components > kLongestArray)
      refuse(each.function->span, "function results of more than 65536 components");
  });
  // The built-in variables that HLSL lacks all come with an extension.
  if (info.extensions.enabled.empty()) return program;
  forEach<VariableRef>(program, [&](const VariableRef& each) { refuse(each.span, missingFor(*each.variable)); });
  return program;
}

}  // namespace

const Pass kCheckHlslSupport{
    .name = "check-hlsl-support",
    .summary = "Reports the stages and features that HLSL cannot express.",
    .run = checkHlslSupport,
};

}  // namespace refract
