#include "core/front/rules/expression_rules.h"

namespace refract::front {
namespace {

void checkOffset(Context& context, const BuiltinCall& call, Expr offset) {
  const bool gathers = call.builtin() >= Builtin::TextureGather;
  if (!offset->constant) {
    if (call.builtin() != Builtin::TextureGatherOffset || !context.info.has(feature::kGpuShader5))
      context.error(offset->span, "the offset of '{}' must be a constant expression", call.overload->name);
    return;
  }
  const Limits& limits = context.limits;
  const int least = gathers ? limits.minProgramTextureGatherOffset : limits.minProgramTexelOffset;
  const int most = gathers ? limits.maxProgramTextureGatherOffset : limits.maxProgramTexelOffset;
  for (const Value value : std::span(offset->constant, offset->type->components)) {
    if (least <= value.asInt() && value.asInt() <= most) continue;
    context.error(offset->span, "the offset {} is outside the device's range, {} to {}", value.asInt(), least, most);
    return;
  }
}

void checkTextureLookup(Context& context, const BuiltinCall& call) {
  const TextureArguments arguments = textureArgumentsOf(call);
  if (arguments.offset) checkOffset(context, call, arguments.offset);
  if (const Expr component = arguments.component;
      component && (!component->constant || component->constant->asUint() > 3))
    context.error(component->span, "the component to gather must be a constant expression from 0 to 3");
}

void checkImageAccess(Context& context, const BuiltinCall& call) {
  const Expr image = call.arguments()[0];
  const Flags flags = memoryFlagsOf(image);
  const auto refuse = [&](std::string_view why) {
    context.error(image->span, "'{}' cannot take {}", call.overload->name, why)
        .note(rootVariable(image)->span, "it is declared here");
  };
  if (call.builtin() != Builtin::ImageStore && flags.has(Flag::WriteOnly))
    refuse("a writeonly image");
  else if (call.builtin() != Builtin::ImageLoad && flags.has(Flag::ReadOnly))
    refuse("a readonly image");
}

void checkInterpolant(Context& context, const BuiltinCall& call) {
  const Expr interpolant = call.arguments()[0];
  const Variable* root = rootVariable(interpolant);
  bool wholeValue = true;
  for (Expr part = interpolant; selectionBase(part); part = selectionBase(part)) {
    const Type* from = selectionBase(part)->type;
    wholeValue = wholeValue && (from->isArray() || (from->isStruct() && from->structure->isBlock));
  }
  if (!root || root->storage != Storage::Input || root->isBuiltin() || !wholeValue)
    context.error(interpolant->span, "'{}' needs an input, or an element of an array of inputs", call.overload->name);
}

}  // namespace

void checkBuiltinArguments(Context& context, const BuiltinCall& call) {
  const Builtin builtin = call.builtin();
  if (isTextureLookup(builtin)) checkTextureLookup(context, call);
  if (isInterpolation(builtin)) checkInterpolant(context, call);
  if (builtin == Builtin::ImageLoad || builtin == Builtin::ImageStore || isImageAtomic(builtin))
    checkImageAccess(context, call);
  if (isMemoryAtomic(builtin)) {
    const Storage storage = rootVariable(call.arguments()[0])->storage;
    if (storage != Storage::Buffer && storage != Storage::Shared)
      context.error(call.arguments()[0]->span, "'{}' works only on buffer and shared variables", call.overload->name);
  }
}

}  // namespace refract::front
