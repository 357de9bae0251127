#include "core/ast/tree.h"

#include <limits>
#include <stdexcept>

namespace refract {
namespace {

std::uint32_t saturate(std::uint64_t count) {
  return static_cast<std::uint32_t>(std::min<std::uint64_t>(count, std::numeric_limits<std::uint32_t>::max()));
}

}  // namespace

Variable* Tree::makeVariable(std::string_view name, const Type* type, Precision precision, Storage storage) {
  auto* variable = arena_.make<Variable>();
  variable->name = name;
  variable->id = symbolCount_++;
  variable->type = type;
  variable->precision = type->takesPrecision() ? precision : Precision::None;
  variable->storage = storage;
  return variable;
}

Function* Tree::makeFunction(std::string_view name, const Type* returnType, Precision returnPrecision,
                             ListRef<const Variable*> parameters) {
  auto* function = arena_.make<Function>();
  function->name = name;
  function->id = symbolCount_++;
  function->returnType = returnType;
  function->returnPrecision = returnType->takesPrecision() ? returnPrecision : Precision::None;
  function->parameters = arena_.copy(parameters);
  return function;
}

Struct* Tree::makeStruct(std::string_view name, ListRef<Field> fields, bool isBlock) {
  auto* structure = arena_.make<Struct>();
  auto* type = arena_.make<Type>(Type{.kind = TypeKind::Struct, .structure = structure, .name = name});
  for (const Field& field : fields) {
    type->holdsOpaque |= field.type->holdsOpaque;
    type->holdsArray |= field.type->holdsArray;
    type->components = saturate(std::uint64_t{type->components} + field.type->components);
  }
  structure->name = name;
  structure->id = symbolCount_++;
  structure->fields = arena_.copy(fields);
  structure->type = type;
  structure->isBlock = isBlock;
  return structure;
}

const Type* Tree::arrayOf(const Type* element, std::uint32_t length) {
  const Type*& type = arrayTypes_[{element, length}];
  if (!type) {
    type = arena_.make<Type>(Type{.kind = TypeKind::Array,
                                  .scalar = element->scalar,
                                  .holdsOpaque = element->holdsOpaque,
                                  .holdsArray = true,
                                  .length = length,
                                  .components = saturate(std::uint64_t{length} * element->components),
                                  .element = element});
  }
  return type;
}

const Type* Tree::withInnermost(const Type* type, const Type* innermost) {
  return type->isArray() ? arrayOf(withInnermost(type->element, innermost), type->length) : innermost;
}

Variable* Tree::builtinVariable(const BuiltinVariableInfo& row) {
  for (Variable* known : builtins_)
    if (known->builtin == row.builtin) return known;
  Variable* variable = makeVariable(row.name, completeType(row), row.precision, row.storage);
  variable->builtin = row.builtin;
  if (row.builtin >= BuiltinVariable::TessLevelOuter && row.builtin <= BuiltinVariable::BoundingBox)
    variable->qualifiers.flags = Flag::Patch;
  return builtins_.emplace_back(variable);
}

Variable* Tree::builtinVariable(BuiltinVariable builtin) {
  // A pass may need one that the author's version lacks, such as gl_InstanceID in ESSL 1.00.
  const BuiltinVariableInfo* best = nullptr;
  for (const BuiltinVariableInfo& row : allBuiltinVariables()) {
    if (row.builtin != builtin || !row.availability.stages.has(info_->stage)) continue;
    if (!best || info_->has(row.availability)) best = &row;
  }
  if (!best) throw std::logic_error("a pass asked for a built-in variable of another stage");
  return builtinVariable(*best);
}

const Variable* Tree::driverUniform(Driver which) {
  const auto index = static_cast<std::size_t>(which);
  if (!driverUniforms_[index]) {
    const DriverUniformInfo& row = kDriverUniforms[index];
    Variable* variable = makeVariable(row.name, row.type, row.precision, Storage::Driver);
    variable->generated = true;
    variable->slot.offset = variable->slot.hlslOffset = row.offset;
    driverUniforms_[index] = variable;
  }
  return driverUniforms_[index];
}

const Type* Tree::completeType(const BuiltinVariableInfo& row) {
  using enum BuiltinVariable;
  const Limits& limits = *info_->limits;
  const auto arrayOfRow = [&](int length) { return arrayOf(row.type, static_cast<std::uint32_t>(length)); };
  switch (row.builtin) {
    case DepthRange:
      return makeStruct("gl_DepthRangeParameters", {{"near", kFloat, Precision::High},
                                                    {"far", kFloat, Precision::High},
                                                    {"diff", kFloat, Precision::High}})
          ->type;
    case PerVertexIn:
      return arrayOf(perVertexType(), info_->stage == Stage::Geometry
                                          ? vertexCountOf(info_->layout.inputPrimitive)
                                          : static_cast<std::uint32_t>(limits.maxPatchVertices));
    case PerVertexOut:
      return arrayOf(perVertexType(), static_cast<std::uint32_t>(std::max(info_->layout.patchVertices, 0)));
    case ClipDistance:
    case CullDistance: return arrayOfRow(limits.maxClipDistances);
    case TessLevelOuter: return arrayOfRow(4);
    case TessLevelInner:
    case BoundingBox: return arrayOfRow(2);
    case SampleMask:
    case SampleMaskIn: return arrayOfRow((limits.maxSamples + 31) / 32);
    case FragData:
    case LastFragData: return arrayOfRow(info_->enabled(Extension::ExtDrawBuffers) ? limits.maxDrawBuffers : 1);
    case SecondaryFragData: return arrayOfRow(limits.maxDualSourceDrawBuffers);
    default: return row.type;
  }
}

const Type* Tree::perVertexType() {
  using enum Extension;
  std::vector<Field> fields{{"gl_Position", kVec4, Precision::High, BuiltinVariable::Position}};
  const Extensions pointSize = info_->stage == Stage::Geometry
                                   ? Extensions{ExtGeometryPointSize, OesGeometryPointSize}
                                   : Extensions{ExtTessellationPointSize, OesTessellationPointSize};
  if (info_->extensions.enabled.hasAny(pointSize))
    fields.push_back({"gl_PointSize", kFloat, Precision::High, BuiltinVariable::PointSize});
  return makeStruct("gl_PerVertex", fields, true)->type;
}

}  // namespace refract
