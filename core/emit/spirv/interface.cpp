#include "core/emit/spirv/interface.h"

#include "core/ast/resources.h"
#include "core/emit/spirv/decorations.h"

namespace refract::spirv {
namespace {

spv::StorageClass storageClassOf(const Variable& variable) {
  switch (variable.storage) {
    case Storage::Input: return spv::StorageClassInput;
    case Storage::Output: return spv::StorageClassOutput;
    case Storage::Uniform: return variable.isBlock() ? spv::StorageClassUniform : spv::StorageClassUniformConstant;
    case Storage::Buffer: return spv::StorageClassStorageBuffer;
    case Storage::Shared: return spv::StorageClassWorkgroup;
    default: return spv::StorageClassPrivate;
  }
}

bool hasLocation(const Field& field) { return field.qualifiers.location != kUnassigned; }

}  // namespace

Place Interface::declare(const Variable& variable, Id initializer) {
  if (variable.builtin == BuiltinVariable::LastFragColor) return declareInputAttachment(variable);

  Place place{.id = module_.newId(),
              .type = variable.type,
              .storage = storageClassOf(variable),
              .format = variable.qualifiers.format};
  const bool isResource = variable.storage == Storage::Uniform || variable.storage == Storage::Buffer;
  if (isResource && variable.isBlock()) place.layout = LayoutRules::of(variable);
  const Id pointer = types_.pointerTo(types_.of(variable.type, place.layout, place.format), place.storage);
  module_.globals.add(spv::OpVariable, {pointer, place.id, place.storage},
                      std::span(&initializer, initializer ? 1 : 0));
  module_.name(place.id, variable.name);

  // The members of a block carry its qualifiers.
  if (!variable.isBlock()) Decorator(module_, info_, place.id).add(variable.qualifiers);
  if (!variable.isBuiltin()) module_.decorate(place.id, variable.precision);
  if (isResource) bind(place.id, static_cast<Word>(resourceClassOf(variable)), variable.slot.binding);
  if (variable.storage == Storage::Input || variable.storage == Storage::Output) decorateVarying(place.id, variable);
  return place;
}

void Interface::decorateVarying(Id id, const Variable& variable) {
  inputsAndOutputs_.push_back(id);
  const Qualifiers& qualifiers = variable.qualifiers;
  const bool invariantByPragma = info_.invariantAll.known() && !qualifiers.flags.has(Flag::Invariant);
  if (invariantByPragma && variable.storage == Storage::Output && info_.stage != Stage::Fragment)
    module_.decorate(id, spv::DecorationInvariant);

  if (variable.isBlock()) {
    const auto fields = variable.type->innermost()->structure->fields;
    if (qualifiers.flags.has(Flag::Patch)) module_.decorate(id, spv::DecorationPatch);
    if (fields.front().builtin != BuiltinVariable::None) return;
    if (std::ranges::any_of(fields, hasLocation)) return locateMembers(variable);
  }
  if (variable.isBuiltin()) return decorateBuiltin(id, variable);
  module_.decorate(id, spv::DecorationLocation, {static_cast<Word>(variable.slot.location)});
  if (qualifiers.index != kUnassigned) module_.decorate(id, spv::DecorationIndex, {qualifiers.index == 0 ? 0U : 1U});
}

void Interface::decorateBuiltin(Id id, const Variable& variable) {
  Decorator(module_, info_, id).add(variable.builtin);
  if (info_.stage == Stage::Fragment && variable.storage == Storage::Input && variable.type->innermost()->isInteger())
    module_.decorate(id, spv::DecorationFlat);
  if (variable.builtin == BuiltinVariable::FragDepth) fragDepth_ = &variable;
}

// Vulkan wants a location either on the block or on every member.
void Interface::locateMembers(const Variable& block) {
  const Type* type = block.type->innermost();
  auto location = static_cast<Word>(block.qualifiers.location);
  Word index = 0;
  for (const Field& field : type->structure->fields) {
    if (hasLocation(field)) location = static_cast<Word>(field.qualifiers.location);
    Decorator(module_, info_, types_.of(type), index++).add(spv::DecorationLocation, {location});
    location += locationCountOf(field.type);
  }
}

void Interface::bind(Id id, Word set, std::int32_t binding) {
  module_.decorate(id, spv::DecorationDescriptorSet, {set});
  module_.decorate(id, spv::DecorationBinding, {static_cast<Word>(binding)});
}

Place Interface::declareInputAttachment(const Variable& variable) {
  constexpr spv::StorageClass kStorage = spv::StorageClassUniformConstant;
  const Id pointer = types_.pointerTo(types_.inputAttachment(variable.type->scalar), kStorage);
  const Id id = module_.newId();
  module_.globals.add(spv::OpVariable, {pointer, id, kStorage});
  module_.name(id, variable.name);
  module_.decorate(id, variable.precision);
  module_.decorate(id, spv::DecorationInputAttachmentIndex, {static_cast<Word>(variable.slot.binding)});
  bind(id, static_cast<Word>(ResourceClass::InputAttachment), variable.slot.binding);
  return {.id = id, .type = variable.type, .kind = Place::Kind::InputAttachment, .storage = kStorage};
}

Id Interface::swapConstant() {
  if (swapConstant_ != 0) return swapConstant_;
  swapConstant_ = module_.newId();
  module_.globals.add(spv::OpSpecConstantFalse, {types_.of(kBool), swapConstant_});
  module_.name(swapConstant_, "swapXY");
  module_.decorate(swapConstant_, spv::DecorationSpecId, {0});
  return swapConstant_;
}

}  // namespace refract::spirv
