#include <stdexcept>

#include "core/ast/driver_uniforms.h"
#include "core/ast/resources.h"
#include "core/emit/spirv/writer.h"

namespace refract::spirv {
namespace {

Place computed(Id id, const Type* type) { return {id, type, Place::Kind::Computed}; }

bool isSwapUniform(const FieldAccess& access) {
  const auto* block = access.base()->as<VariableRef>();
  return block && block->variable->isBlock() && block->variable->storage == Storage::Uniform &&
         block->variable->slot.binding == kDriverUniformBinding &&
         access.field().qualifiers.offset == offsetof(DriverUniforms, swapXY);
}

std::uint32_t partCountOf(const Type* type) {
  return type->isStruct() ? static_cast<std::uint32_t>(type->structure->fields.size()) : type->length;
}

}  // namespace

Place Writer::place(Expr expression) {
  const std::size_t first = lists_.size();
  lists_.push_back(0);
  Place found = follow(expression);
  lists_[first] = found.id;
  if (lists_.size() > first + 1) found.id = emitList(spv::OpAccessChain, pointerType(found), first);
  lists_.resize(first);
  return found;
}

// Of a place in memory the id is still that of the whole variable, and the indices that lead on are on the stack.
Place Writer::follow(Expr expression) {
  if (const auto* reference = expression->as<VariableRef>()) {
    const Place& found = placeOf(*reference->variable);
    return found.kind == Place::Kind::InputAttachment ? computed(load(found, reference->precision), found.type) : found;
  }
  if (expression->constant) return {value(expression), expression->type, Place::Kind::Constant};
  if (const auto* access = expression->as<FieldAccess>()) return followField(*access);
  if (const auto* access = expression->as<Index>()) return followIndex(*access);
  if (const auto* swizzle = expression->as<Swizzle>()) return followSwizzle(*swizzle);
  return computed(value(expression), expression->type);
}

Place Writer::followField(const FieldAccess& access) {
  if (options_.swapBySpecialization && isSwapUniform(access)) return computed(interface_.swapConstant(), kBool);
  Place found = follow(access.base());
  if (found.kind != Place::Kind::Memory)
    return computed(code_.extract(access, found.id, access.fieldIndex), access.type);
  lists_.push_back(types_.constant(access.fieldIndex));
  if (found.layout) found.layout = found.layout->within(access.field());
  found.type = access.type;
  return found;
}

Place Writer::followIndex(const Index& access) {
  Place found = follow(access.base());
  const Value* known = access.index()->constant;
  if (found.kind != Place::Kind::Memory) {
    if (known) return computed(code_.extract(access, found.id, known->bits), access.type);
    if (found.type->isVector())
      return computed(code_.emit(spv::OpVectorExtractDynamic, access, {found.id, value(access.index())}), access.type);
    found = spill(found, access.precision);
  }

  Id index = 0;
  if (found.swizzleSize == 0) {
    index = value(access.index());
  } else if (known) {
    index = types_.constant(Word{found.swizzle[known->bits]});
  } else {
    std::array<Value, 4> components{};
    std::ranges::transform(found.swizzle, components.begin(), [](Word component) { return Value::of(component); });
    const Id table = types_.constant(vectorType(Scalar::Uint, found.swizzleSize), components.data());
    index = code_.emit(spv::OpVectorExtractDynamic, kUint, {table, value(access.index())});
  }
  lists_.push_back(index);
  found.type = access.type;
  found.swizzleSize = 0;
  return found;
}

Place Writer::followSwizzle(const Swizzle& swizzle) {
  Place found = follow(swizzle.base());
  if (found.kind != Place::Kind::Memory)
    return computed(code_.swizzle(swizzle, found.id, swizzle.components()), swizzle.type);

  std::array<std::uint8_t, 4> selected = swizzle.selected;
  if (found.swizzleSize != 0)
    for (std::uint8_t& component : selected) component = found.swizzle[component];
  found.swizzle = selected;
  found.swizzleSize = swizzle.type->rows;
  if (found.swizzleSize == 1) {
    lists_.push_back(types_.constant(Word{selected[0]}));
    found.type = swizzle.type;
    found.swizzleSize = 0;
  }
  return found;
}

Place Writer::spill(const Place& value, Precision precision) {
  if (value.kind == Place::Kind::Constant)
    return {.id = types_.table(value.type, value.id), .type = value.type, .storage = spv::StorageClassPrivate};
  const Place copy = code_.variable({value.type, precision});
  store(copy, value.id);
  return copy;
}

Place Writer::partOf(const Place& whole, const Type* type, Id index) {
  Place part{.type = type, .storage = whole.storage, .layout = whole.layout};
  part.id = code_.emit(spv::OpAccessChain, pointerType(part), {whole.id, index});
  return part;
}

// Field or element number `index`.
Place Writer::memberOf(Place whole, Word index) {
  if (!whole.type->isStruct()) return partOf(whole, whole.type->element, types_.constant(index));
  const Field& field = whole.type->structure->fields[index];
  if (whole.layout) whole.layout = whole.layout->within(field);
  return partOf(whole, field.type, types_.constant(index));
}

Id Writer::pointerType(const Place& place) {
  return types_.pointerTo(types_.of(place.type, place.layout, place.format), place.storage);
}

Id Writer::load(const Place& place, Precision precision) {
  const Result whole{place.type, precision};
  if (place.kind == Place::Kind::InputAttachment) {
    const Id image = code_.emit(spv::OpLoad, types_.inputAttachment(place.type->scalar), {place.id});
    return code_.emit(spv::OpImageRead, whole, {image, types_.zero(vectorType(Scalar::Int, 2))});
  }
  if (place.kind != Place::Kind::Memory) return place.id;
  if (place.type->isImage()) return code_.emit(spv::OpLoad, types_.image(place.type, place.format), {place.id});
  if (place.layout && !place.type->isBasic()) return loadParts(place, precision);

  Id loaded = 0;
  if (place.layout && place.type->scalar == Scalar::Bool) {
    const Type* stored = withScalar(place.type, Scalar::Uint);
    loaded = convert({code_.emit(spv::OpLoad, stored, {place.id}), stored}, Scalar::Bool, Precision::None);
  } else {
    loaded = code_.emit(spv::OpLoad, whole, {place.id});
  }
  if (place.swizzleSize == 0) return loaded;
  return code_.swizzle(whole.as(vectorType(place.type->scalar, place.swizzleSize)), loaded, place.components());
}

// A struct or array in a buffer is not of the type that it has elsewhere, so it moves piece by piece.
Id Writer::loadParts(const Place& place, Precision precision) {
  if (place.type->length > kLongestUnrolledArray) {
    const Place copy = code_.variable({place.type, precision});
    copyElements(place, copy);
    return load(copy, precision);
  }
  const std::size_t first = lists_.size();
  for (Word i = 0; i < partCountOf(place.type); ++i) lists_.push_back(load(memberOf(place, i), precision));
  return emitList(spv::OpCompositeConstruct, Result(place.type, precision), first);
}

void Writer::store(const Place& place, Id value) {
  if (place.kind != Place::Kind::Memory) throw std::logic_error("the SPIR-V writer met a store to a mere value");
  if (place.layout && !place.type->isBasic()) return storeParts(place, value);
  // One by one, since other invocations may be writing the components that are not selected.
  for (Word i = 0; i < place.swizzleSize; ++i) {
    const Type* scalar = indexedType(place.type);
    const Id component = code_.extract(scalar, value, i);
    store(partOf(place, scalar, types_.constant(Word{place.swizzle[i]})), component);
  }
  if (place.swizzleSize != 0) return;
  if (place.layout && place.type->scalar == Scalar::Bool)
    value = convert({value, place.type}, Scalar::Uint, Precision::None);
  code_.add(spv::OpStore, {place.id, value});
}

void Writer::storeParts(const Place& place, Id value) {
  if (place.type->length > kLongestUnrolledArray)
    return copyElements(spill(computed(value, place.type), Precision::None), place);
  for (Word i = 0; i < partCountOf(place.type); ++i) {
    const Place member = memberOf(place, i);
    store(member, code_.extract(member.type, value, i));
  }
}

void Writer::copyElements(const Place& from, const Place& to) {
  code_.repeat(from.type->length, [&](Id index) {
    const Id element = load(partOf(from, from.type->element, index), Precision::None);
    store(partOf(to, to.type->element, index), element);
  });
}

}  // namespace refract::spirv
