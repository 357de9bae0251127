#include "core/emit/spirv/types.h"

namespace refract::spirv {

Id Types::internConstant(spv::Op op, Id type, Words operands) {
  Id& id = known_.at({op, type}, operands);
  if (id == 0) {
    id = module_.newId();
    module_.globals.add(op, {type, id}, operands);
  }
  return id;
}

Id Types::filled(const Type* type, Value component) {
  if (type == kBool)
    return internConstant(component.asBool() ? spv::OpConstantTrue : spv::OpConstantFalse, of(type), {});
  if (!type->isVector() && !type->isMatrix()) return internConstant(spv::OpConstant, of(type), {component.bits});
  std::array<Id, 4> parts{};
  parts.fill(filled(indexedType(type), component));
  return internConstant(spv::OpConstantComposite, of(type), std::span(parts).first(indexCount(type)));
}

Id Types::constant(const Type* type, const Value* components) {
  if (type->isScalar() || type == kYuvStandard) return filled(type, *components);
  const auto isZero = [](Value component) { return component.bits == 0; };
  if (!type->isBasic() && std::all_of(components, components + type->components, isZero)) return zero(type);

  const std::size_t first = parts_.size();
  const auto addPart = [&](const Type* part) {
    parts_.push_back(constant(part, components));
    components += part->components;
  };
  if (type->isStruct())
    for (const Field& field : type->structure->fields) addPart(field.type);
  else
    for (std::uint32_t i = 0; i < indexCount(type); ++i) addPart(indexedType(type));
  const Id typeId = of(type);
  const Id id = internConstant(spv::OpConstantComposite, typeId, std::span(parts_).subspan(first));
  parts_.resize(first);
  return id;
}

Id Types::table(const Type* type, Id constant) {
  return internConstant(spv::OpVariable, pointerTo(of(type), spv::StorageClassPrivate),
                        {spv::StorageClassPrivate, constant});
}

}  // namespace refract::spirv
