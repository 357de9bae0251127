#include "core/emit/spirv/writer.h"

namespace refract::spirv {
namespace {

constexpr const Type* kIvec2 = vectorType(Scalar::Int, 2);

// By whether the lookup is projective, compares with a reference, and states its level.
constexpr spv::Op kSampling[2][2][2]{{{spv::OpImageSampleImplicitLod, spv::OpImageSampleExplicitLod},
                                      {spv::OpImageSampleDrefImplicitLod, spv::OpImageSampleDrefExplicitLod}},
                                     {{spv::OpImageSampleProjImplicitLod, spv::OpImageSampleProjExplicitLod},
                                      {spv::OpImageSampleProjDrefImplicitLod, spv::OpImageSampleProjDrefExplicitLod}}};

spv::ImageOperandsMask maskOfOffset(Expr offset) {
  if (offset->type->isArray()) return spv::ImageOperandsConstOffsetsMask;
  return offset->constant ? spv::ImageOperandsConstOffsetMask : spv::ImageOperandsOffsetMask;
}

}  // namespace

Id Writer::lookUp(const BuiltinCall& call) {
  const Builtin builtin = call.builtin();
  const TextureArguments roles = textureArgumentsOf(call);
  const Type* sampler = roles.sampler->type;
  const bool fetches = builtin == Builtin::TexelFetch || builtin == Builtin::TexelFetchOffset;
  const bool gathers = builtin >= Builtin::TextureGather;

  // In the order of the text.
  const auto valueIfAny = [&](Expr argument) { return argument ? value(argument) : 0; };
  const Id texture = value(roles.sampler);
  Operand coordinate = operand(roles.coordinate);
  Id reference = valueIfAny(roles.reference);
  Id lod = valueIfAny(roles.lod);
  const Id sample = valueIfAny(roles.sample);
  const Id gradientX = valueIfAny(roles.gradientX);
  const Id gradientY = valueIfAny(roles.gradientY);
  const Id offset = valueIfAny(roles.offset);
  const Id bias = valueIfAny(roles.bias);
  const Id component = valueIfAny(roles.component);

  const Precision precision = roles.coordinate->precision;
  const unsigned dimensions = dimensionsOf(sampler->shape);
  if (sampler->shadow && reference == 0)
    reference = code_.extract({kFloat, precision}, coordinate.id, dimensions + (isLayered(sampler->shape) ? 1 : 0));
  if (roles.projective && coordinate.type->rows > dimensions + 1) {
    constexpr std::array<std::uint8_t, 3> kDivisorThird{0, 1, 3};
    coordinate = {code_.swizzle({kVec3, precision}, coordinate.id, kDivisorThird), kVec3};
  }
  const bool rectangle = sampler->shape == TextureShape::Rectangle;
  if (rectangle) coordinate.id = normalizeRectangle(coordinate, imageOf(sampler, texture));
  // Only a fragment shader has the derivatives to choose a level by.
  if (hasImplicitLod(builtin) && (program_.info->stage != Stage::Fragment || rectangle)) lod = types_.zero(kFloat);

  const std::size_t first = lists_.size();
  lists_.insert(lists_.end(), {fetches ? imageOf(sampler, texture) : texture, coordinate.id});
  if (sampler->shadow) lists_.push_back(reference);
  if (gathers && !sampler->shadow) lists_.push_back(component != 0 ? component : types_.zero(kInt));

  // In the order of their bits.
  const std::size_t mask = lists_.size();
  lists_.push_back(spv::ImageOperandsMaskNone);
  const auto add = [&](Word bit, Id id) {
    if (id == 0) return;
    lists_[mask] |= bit;
    lists_.push_back(id);
  };
  add(spv::ImageOperandsBiasMask, bias);
  add(spv::ImageOperandsLodMask, lod);
  add(spv::ImageOperandsGradMask, gradientX);
  add(spv::ImageOperandsGradMask, gradientY);
  if (roles.offset) {
    const spv::ImageOperandsMask bit = maskOfOffset(roles.offset);
    if (bit != spv::ImageOperandsConstOffsetMask) module_.require(spv::CapabilityImageGatherExtended);
    add(bit, offset);
  }
  add(spv::ImageOperandsSampleMask, sample);
  if (lists_[mask] == spv::ImageOperandsMaskNone) lists_.pop_back();

  spv::Op op = kSampling[roles.projective][sampler->shadow][lod != 0 || gradientX != 0];
  if (fetches) op = spv::OpImageFetch;
  if (gathers) op = sampler->shadow ? spv::OpImageDrefGather : spv::OpImageGather;
  return emitList(op, Result(call), first);
}

Id Writer::queryTexture(const BuiltinCall& call) {
  module_.require(spv::CapabilityImageQuery);
  const Expr sampler = call.arguments()[0];
  const Id texture = value(sampler);
  if (call.childCount == 1) return code_.emit(spv::OpImageQuerySize, call, {imageOf(sampler->type, texture)});
  const Id second = value(call.arguments()[1]);
  if (call.builtin() == Builtin::TextureQueryLod) return code_.emit(spv::OpImageQueryLod, call, {texture, second});
  return code_.emit(spv::OpImageQuerySizeLod, call, {imageOf(sampler->type, texture), second});
}

Id Writer::imageOf(const Type* sampler, Id sampledImage) {
  if (sampler->shape == TextureShape::Buffer) return sampledImage;
  return code_.emit(spv::OpImage, types_.image(sampler), {sampledImage});
}

// Vulkan has no rectangle textures, whose coordinates count texels.
Id Writer::normalizeRectangle(Operand coordinate, Id image) {
  module_.require(spv::CapabilityImageQuery);
  const Id texels = code_.emit(spv::OpImageQuerySizeLod, kIvec2, {image, types_.zero(kInt)});
  Id size = convert({texels, kIvec2}, Scalar::Float, Precision::None);
  if (coordinate.type == kVec3) size = code_.emit(spv::OpCompositeConstruct, kVec3, {size, types_.one(kFloat)});
  return code_.emit(spv::OpFDiv, coordinate.type, {coordinate.id, size});
}

}  // namespace refract::spirv
