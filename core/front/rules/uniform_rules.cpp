#include "core/front/rules/declaration_rules.h"

namespace refract::front {
namespace {

constexpr std::int32_t kCounterSize = 4;

bool checkFormat(Context& context, const WrittenQualifiers& written, const Variable& variable) {
  const Type* type = variable.type->innermost();
  const ImageFormat format = written.values.format;
  if (format == ImageFormat::Unspecified)
    context.error(variable.span, "'{}' needs a format, as in 'layout(rgba8)'", variable.name);
  else if (scalarOf(format) != type->scalar)
    context.error(written.spanOf(LayoutId::Format), "the format '{}' does not fit '{}'", nameOf(format), type->name);
  else
    return true;
  return false;
}

bool hasOneChannel(ImageFormat format) {
  return format == ImageFormat::R32f || format == ImageFormat::R32i || format == ImageFormat::R32ui;
}

void checkImage(Context& context, const WrittenQualifiers& written, const Variable& variable) {
  allowOnly(context, written, kMemoryKeywords | Keyword::Uniform,
            {LayoutId::Location, LayoutId::Binding, LayoutId::Format}, "an image");
  checkBindingRange(context, written, variable.type, context.limits.maxImageUnits);
  if (checkFormat(context, written, variable) && !hasOneChannel(written.values.format) &&
      !written.values.flags.hasAny({Flag::ReadOnly, Flag::WriteOnly}))
    context.error(variable.span, "an image must be 'readonly' or 'writeonly' unless its format is r32f, r32i or r32ui");
}

void checkPixelLocal(Context& context, const WrittenQualifiers& written, const Variable& variable) {
  using enum ImageFormat;
  allowOnly(context, written, Keyword::Uniform, {LayoutId::Binding, LayoutId::Format}, "a pixel local plane");
  context.require(Availability{}.in(Stage::Fragment), variable.span, "pixel local storage");
  if (variable.type->isArray()) context.error(variable.span, "pixel local planes cannot be arrays");
  const ImageFormat format = written.values.format;
  if (checkFormat(context, written, variable) && format != Rgba8 && format != Rgba8i && format != Rgba8ui &&
      format != R32f && format != R32ui)
    context.error(written.spanOf(LayoutId::Format), "a pixel local plane cannot have the format '{}'", nameOf(format));
  if (written.values.binding == kUnassigned) {
    context.error(variable.span, "a pixel local plane needs a 'binding'");
    return;
  }
  checkBindingRange(context, written, variable.type, context.limits.maxPixelLocalStoragePlanes);
  for (const Variable* other : context.interface)
    if (other->type->kind == TypeKind::PixelLocal && other->qualifiers.binding == written.values.binding)
      context.error(written.spanOf(LayoutId::Binding), "another plane has this binding")
          .note(other->span, "it is declared here");
}

void checkCounter(Context& context, const WrittenQualifiers& written, Variable& variable) {
  allowOnly(context, written, Keyword::Uniform, {LayoutId::Binding, LayoutId::Offset}, "an atomic counter");
  // In `layout(offset = 4) uniform atomic_uint a, b;` the offset is that of `a`, and `b` follows it.
  WrittenQualifiers placed = written;
  if (!context.interface.empty() && context.interface.back()->span.begin > written.keywords[0]->span.begin)
    placed.values.offset = kUnassigned;
  variable.qualifiers.offset = placeCounters(context, placed, variable.type->flatLength(), variable.span);
  const auto endOf = [](const Variable& counter) {
    return counter.qualifiers.offset + static_cast<std::int64_t>(counter.type->flatLength()) * kCounterSize;
  };
  for (const Variable* other : context.interface) {
    if (other->type->innermost() != kAtomicCounter || other->qualifiers.binding != written.values.binding ||
        written.values.binding == kUnassigned)
      continue;
    if (other->qualifiers.offset < endOf(variable) && variable.qualifiers.offset < endOf(*other))
      context.error(variable.span, "'{}' overlaps another counter of its binding", variable.name)
          .note(other->span, "that one is declared here");
  }
}

}  // namespace

void checkBindingRange(Context& context, const WrittenQualifiers& written, const Type* type, int limit) {
  if (written.values.binding == kUnassigned) return;
  const Span span = written.spanOf(LayoutId::Binding);
  if (type->kind != TypeKind::PixelLocal) context.require(since(310), span, "'binding'");
  if (static_cast<std::uint64_t>(written.values.binding) + type->flatLength() > static_cast<std::uint64_t>(limit))
    context.error(span, "the device has only bindings 0 to {} for this", limit - 1);
}

std::int32_t placeCounters(Context& context, const WrittenQualifiers& written, std::uint64_t count, Span span) {
  const std::int32_t binding = written.values.binding;
  if (binding == kUnassigned) context.error(span, "an atomic counter needs a 'binding'");
  checkBindingRange(context, written, kAtomicCounter, context.limits.maxAtomicCounterBindings);
  if (binding == kUnassigned || binding >= context.limits.maxAtomicCounterBindings) return 0;

  context.nextCounterOffsets.resize(std::max(context.nextCounterOffsets.size(), static_cast<std::size_t>(binding) + 1));
  std::int32_t& next = context.nextCounterOffsets[static_cast<std::size_t>(binding)];
  const std::int32_t offset = written.values.offset == kUnassigned ? next : written.values.offset;
  const std::uint64_t end = static_cast<std::uint64_t>(offset) + count * kCounterSize;
  if (offset % kCounterSize != 0)
    context.error(written.spanOf(LayoutId::Offset), "a counter's offset must be a multiple of 4");
  else if (end > static_cast<std::uint64_t>(context.limits.maxAtomicCounterBufferSize))
    context.error(span, "the device's counter buffers hold only {} bytes", context.limits.maxAtomicCounterBufferSize);
  else
    next = static_cast<std::int32_t>(end);
  return offset;
}

void checkUniform(Context& context, const WrittenQualifiers& written, Variable& variable) {
  if (written.values.location != kUnassigned)
    context.require(since(310), written.spanOf(LayoutId::Location), "a location on a uniform");
  switch (variable.type->innermost()->kind) {
    case TypeKind::Image: checkImage(context, written, variable); break;
    case TypeKind::PixelLocal: checkPixelLocal(context, written, variable); break;
    case TypeKind::AtomicCounter: checkCounter(context, written, variable); break;
    case TypeKind::Sampler:
      allowOnly(context, written, Keyword::Uniform, {LayoutId::Location, LayoutId::Binding}, "a sampler");
      checkBindingRange(context, written, variable.type, context.limits.maxCombinedTextureImageUnits);
      break;
    case TypeKind::YuvStandard:
      context.error(variable.span, "a uniform cannot be of type '{}'", kYuvStandard->name);
      break;
    default:
      allowOnly(context, written, {Keyword::Uniform, Keyword::Precise}, LayoutId::Location,
                "a uniform outside a block");
  }
}

}  // namespace refract::front
