#include "core/emit/spirv/types.h"

#include <stdexcept>

#include "core/emit/spirv/decorations.h"

namespace refract::spirv {
namespace {

// In the order of ImageFormat.
constexpr std::array kFormats{spv::ImageFormatUnknown, spv::ImageFormatRgba32f,  spv::ImageFormatRgba16f,
                              spv::ImageFormatR32f,    spv::ImageFormatRgba8,    spv::ImageFormatRgba8Snorm,
                              spv::ImageFormatRgba32i, spv::ImageFormatRgba16i,  spv::ImageFormatRgba8i,
                              spv::ImageFormatR32i,    spv::ImageFormatRgba32ui, spv::ImageFormatRgba16ui,
                              spv::ImageFormatRgba8ui, spv::ImageFormatR32ui};

// The `Sampled` operand of OpTypeImage.
constexpr Word kWithSampler = 1;
constexpr Word kWithoutSampler = 2;

// Rectangle, external and video textures are all plain 2D images to Vulkan.
spv::Dim dimOf(TextureShape shape) {
  if (isCube(shape)) return spv::DimCube;
  if (shape == TextureShape::Buffer) return spv::DimBuffer;
  return shape == TextureShape::Volume ? spv::Dim3D : spv::Dim2D;
}

Layout within(Layout layout, const Field& field) { return layout ? Layout(layout->within(field)) : std::nullopt; }

}  // namespace

Id Types::intern(spv::Op op, Words operands) {
  Id& id = known_.at({op}, operands);
  if (id == 0) {
    id = module_.newId();
    module_.globals.add(op, {id}, operands);
  }
  return id;
}

Id Types::of(const Type* type, Layout layout, ImageFormat format) {
  switch (type->kind) {
    case TypeKind::Void: return intern(spv::OpTypeVoid, {});
    case TypeKind::Scalar:
    case TypeKind::Vector:
    case TypeKind::Matrix: return of(layout && type->scalar == Scalar::Bool ? withScalar(type, Scalar::Uint) : type);
    case TypeKind::YuvStandard: return of(kInt);
    case TypeKind::Image: return image(type, format);
    case TypeKind::Sampler:
      return type->shape == TextureShape::Buffer ? image(type) : intern(spv::OpTypeSampledImage, {image(type)});
    case TypeKind::Array:
    case TypeKind::Struct: break;
    default: throw std::logic_error("a type that Vulkan lacks reached the SPIR-V writer");
  }
  // Decorations tell these apart, so they are known by what they were made from.
  const std::uint64_t address = reinterpret_cast<std::uintptr_t>(type);
  const Word rules = layout ? 1U + (layout->std430 ? 1U : 0U) + (layout->rowMajor ? 2U : 0U) : 0U;
  const std::array<Word, 5> key{spv::OpNop, static_cast<Word>(address), static_cast<Word>(address >> 32), rules,
                                static_cast<Word>(format)};
  if (const Id id = known_.at(std::span<const Word>(key))) return id;
  const Id id = type->isArray() ? declareArray(type, layout, format) : declareStruct(*type->structure, layout);
  return known_.at(std::span<const Word>(key)) = id;
}

Id Types::declareBasic(const Type* type) {
  if (type->isMatrix()) return intern(spv::OpTypeMatrix, {of(indexedType(type)), type->columns});
  if (type->isVector()) return intern(spv::OpTypeVector, {of(indexedType(type)), type->rows});
  if (type == kBool) return intern(spv::OpTypeBool, {});
  return type == kFloat ? intern(spv::OpTypeFloat, {32}) : intern(spv::OpTypeInt, {32, type == kInt ? 1U : 0U});
}

Id Types::declareArray(const Type* type, Layout layout, ImageFormat format) {
  const Id element = of(type->element, layout, format);
  const Id id = module_.newId();
  if (type->isUnsizedArray())
    module_.globals.add(spv::OpTypeRuntimeArray, {id, element});
  else
    module_.globals.add(spv::OpTypeArray, {id, element, constant(type->length)});

  const Struct* structure = type->innermost()->structure;
  if (layout && !(structure && structure->isBlock))
    module_.decorate(id, spv::DecorationArrayStride, {static_cast<Word>(layoutOf(type, *layout).arrayStride)});
  return id;
}

Id Types::declareStruct(const Struct& structure, Layout layout) {
  const std::size_t first = parts_.size();
  for (const Field& field : structure.fields) parts_.push_back(of(field.type, within(layout, field)));
  const Id id = module_.newId();
  module_.globals.add(spv::OpTypeStruct, {id}, std::span(parts_).subspan(first));
  parts_.resize(first);

  module_.name(id, structure.name);
  if (structure.isBlock) module_.decorate(id, spv::DecorationBlock);
  decorateMembers(id, structure, layout);
  return id;
}

void Types::decorateMembers(Id id, const Struct& structure, Layout layout) {
  const std::vector<std::uint64_t> offsets = layout ? fieldOffsetsOf(structure, *layout) : std::vector<std::uint64_t>();
  for (Word index = 0; index < structure.fields.size(); ++index) {
    const Field& field = structure.fields[index];
    module_.names.add(spv::OpMemberName, {id, index}, field.name);
    const Decorator member(module_, info_, id, index);
    member.add(field.qualifiers);
    if (field.builtin == BuiltinVariable::None)
      member.add(field.precision);
    else
      member.add(field.builtin);
    if (!layout) continue;

    member.add(spv::DecorationOffset, {static_cast<Word>(offsets[index])});
    if (!field.type->innermost()->isMatrix()) continue;
    const LayoutRules rules = layout->within(field);
    member.add(rules.rowMajor ? spv::DecorationRowMajor : spv::DecorationColMajor);
    member.add(spv::DecorationMatrixStride, {static_cast<Word>(layoutOf(field.type, rules).matrixStride)});
  }
}

Id Types::image(const Type* type, ImageFormat format) {
  if (type->shape == TextureShape::Buffer)
    module_.require(type->isImage() ? spv::CapabilityImageBuffer : spv::CapabilitySampledBuffer);
  if (type->shape == TextureShape::CubeArray)
    module_.require(type->isImage() ? spv::CapabilityImageCubeArray : spv::CapabilitySampledCubeArray);
  return intern(spv::OpTypeImage,
                {of(scalarType(type->scalar)), dimOf(type->shape), type->shadow, isLayered(type->shape),
                 isMultisample(type->shape), type->isImage() ? kWithoutSampler : kWithSampler,
                 kFormats[static_cast<std::size_t>(format)]});
}

Id Types::inputAttachment(Scalar scalar) {
  module_.require(spv::CapabilityInputAttachment);
  return intern(spv::OpTypeImage,
                {of(scalarType(scalar)), spv::DimSubpassData, 0, 0, 0, kWithoutSampler, spv::ImageFormatUnknown});
}

}  // namespace refract::spirv
