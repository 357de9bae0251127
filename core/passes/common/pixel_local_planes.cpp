#include "core/passes/common/pixel_local_planes.h"

namespace refract {
namespace {

bool hasOneChannel(ImageFormat format) {
  return format == ImageFormat::R32f || format == ImageFormat::R32i || format == ImageFormat::R32ui;
}

const Type* texelType(const Variable& plane) { return vectorType(plane.type->scalar, 4); }

std::string nameFor(const Variable& plane, std::string_view suffix) { return std::string(plane.name) += suffix; }

Stmt defineLoad(Builder& b, const Variable& plane, Expr value) {
  return b.define(b.function(nameFor(plane, "Load"), texelType(plane), plane.precision, {}), b.returnValue(value));
}

// The parameter is highp, since some drivers pack anything else wrongly.
Stmt defineStore(Builder& b, const Variable& plane, FunctionRef<Stmt(Expr)> body) {
  const Variable* value = b.variable("value", texelType(plane), Precision::High, Storage::InParameter);
  return b.define(b.function(nameFor(plane, "Store"), kVoid, Precision::None, {value}), body(b.ref(value)));
}

Expr fourIntegers(Builder& b, std::array<std::int32_t, 4> numbers) {
  const std::span<Value> values = b.arena().makeArray<Value>(4);
  std::ranges::transform(numbers, values.begin(), [](std::int32_t number) { return Value::of(number); });
  return b.literal(vectorType(Scalar::Int, 4), values.data());
}

Expr clampedToFormat(Builder& b, ImageFormat format, Expr value) {
  if (format == ImageFormat::Rgba8i) return b.call(Builtin::Clamp, {value, b.literal(-128), b.literal(127)});
  return format == ImageFormat::Rgba8ui ? b.call(Builtin::Min, {value, b.literal(255U)}) : value;
}

// Four bytes in one word, red lowest.
Expr packed(Builder& b, Expr value) {
  const Scalar scalar = value->type->scalar;
  if (scalar == Scalar::Float) return b.call(Builtin::PackUnorm4x8, {value});
  Expr word = nullptr;
  for (std::uint8_t i = 0; i < 4; ++i) {
    Expr byte = b.swizzle(value, {i});
    if (scalar == Scalar::Int) byte = b.binary(BinaryOp::BitAnd, byte, b.literal(255));
    word = word ? b.binary(BinaryOp::BitOr, word, b.binary(BinaryOp::ShiftLeft, byte, b.literal(8 * i))) : byte;
  }
  return word;
}

// Shifting each byte to the top and back extends the sign of a signed one.
Expr unpacked(Builder& b, Scalar scalar, Expr texel) {
  if (scalar == Scalar::Float) return b.call(Builtin::UnpackUnorm4x8, {b.swizzle(texel, "x")});
  const Expr atTop = b.binary(BinaryOp::ShiftLeft, b.swizzle(texel, "xxxx"), fourIntegers(b, {24, 16, 8, 0}));
  return b.binary(BinaryOp::ShiftRight, atTop, b.literal(24));
}

}  // namespace

LoweredPlane lowerPlaneToOutput(const Variable& plane, PassContext& context) {
  Builder& b = context.b;
  const Type* texel = texelType(plane);
  const bool narrow = hasOneChannel(plane.qualifiers.format);
  // Always of four components: some drivers refuse a scalar.
  Variable* output = b.variable(plane.name, texel, plane.precision, Storage::Fetched);
  output->qualifiers.location = output->slot.location = locationOfPlane(plane, *b.tree().info().limits);
  if (!context.options.coherentFetch) output->qualifiers.flags = Flag::NonCoherent;
  output->mentioned = output->written = true;
  const Variable* copy =
      b.variable(nameFor(plane, "Copy"), narrow ? indexedType(texel) : texel, plane.precision, Storage::Global);

  const auto channels = [&](Expr value) { return narrow ? b.swizzle(value, "x") : value; };
  const Value one = texel->scalar == Scalar::Float ? Value::of(1.0F) : Value::of(1);
  const Expr zero = b.zero(indexedType(texel));
  const Expr loaded = narrow ? b.construct(texel, {b.ref(copy), zero, zero, b.literal(zero->type, one)}) : b.ref(copy);
  return {.declarations = b.sequence({b.declare(output), b.declare(copy)}),
          .load = defineLoad(b, plane, loaded),
          .store = defineStore(b, plane, [&](Expr value) { return b.store(b.ref(copy), channels(value)); }),
          .atStart = b.store(b.ref(copy), channels(b.ref(output))),
          .atEnd = b.store(channels(b.ref(output)), b.ref(copy))};
}

LoweredPlane lowerPlaneToImage(const Variable& plane, Expr position, PassContext& context) {
  Builder& b = context.b;
  const ImageFormat format = plane.qualifiers.format;
  // ESSL can both read and write only images of one 32-bit channel.
  const bool packs = !hasOneChannel(format) && (context.options.packPixelLocalImages || context.target == Target::Essl);
  Variable* image = b.tree().copyOf(plane);
  if (packs) {
    image->qualifiers.format = format == ImageFormat::Rgba8i ? ImageFormat::R32i : ImageFormat::R32ui;
    image->precision = Precision::High;
  }
  image->type = textureType(TypeKind::Image, scalarOf(image->qualifiers.format), TextureShape::Flat);
  image->qualifiers.flags |= {Flag::Coherent, Flag::Restrict};

  const Expr texel = b.call(Builtin::ImageLoad, {b.ref(image), position});
  const Stmt barrier = b.statement(b.call(Builtin::MemoryBarrierImage, {}));
  const Stmt store = defineStore(b, plane, [&](Expr value) {
    const Expr clamped = clampedToFormat(b, format, value);
    const Expr stored = packs ? b.construct(texel->type, {packed(b, value)}) : value;
    return b.sequence({clamped == value ? nullptr : b.store(value, clamped), barrier,
                       b.statement(b.call(Builtin::ImageStore, {b.ref(image), position, stored})), barrier});
  });
  return {.declarations = b.declare(image),
          .load = defineLoad(b, plane, packs ? unpacked(b, plane.type->scalar, texel) : texel),
          .store = store};
}

}  // namespace refract
