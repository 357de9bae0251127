#pragma once

#include <array>
#include <optional>

#include "core/ast/memory_layout.h"
#include "core/ast/shader_info.h"
#include "core/emit/spirv/id_table.h"
#include "core/emit/spirv/module.h"

namespace refract::spirv {

// How a value lies in a buffer; none anywhere else. With one, a bool is a uint, and a struct or array is another type.
using Layout = std::optional<LayoutRules>;

// Declares each type and each constant once, when it is first asked for.
class Types {
public:
  Types(Module& module, const ShaderInfo& info) : module_(module), info_(info) {}

  Id of(const Type* type) {
    if (!type->isBasic()) return of(type, std::nullopt);
    Id& known = basic_[static_cast<std::size_t>(type - kFloat)];
    return known != 0 ? known : known = declareBasic(type);
  }
  Id of(const Type* type, Layout layout, ImageFormat format = ImageFormat::Unspecified);
  Id pointerTo(Id pointee, spv::StorageClass storage) { return intern(spv::OpTypePointer, {storage, pointee}); }
  Id function(Words resultAndParameters) { return intern(spv::OpTypeFunction, resultAndParameters); }
  Id pair(const Type* first, const Type* second) { return intern(spv::OpTypeStruct, {of(first), of(second)}); }
  // Of a sampler, the image without it.
  Id image(const Type* type, ImageFormat format = ImageFormat::Unspecified);
  Id inputAttachment(Scalar scalar);

  Id constant(const Type* type, const Value* components);
  Id constant(std::int32_t value) { return filled(kInt, Value::of(value)); }
  Id constant(std::uint32_t value) { return filled(kUint, Value::of(value)); }
  // A scalar, vector or matrix with this in each component.
  Id filled(const Type* type, Value component);
  Id one(const Type* type) { return filled(type, type->scalar == Scalar::Float ? Value::of(1.0F) : Value::of(1)); }
  Id zero(const Type* type) {
    return type->isBasic() ? filled(type, {}) : internConstant(spv::OpConstantNull, of(type), {});
  }
  // A variable that holds the constant, so that it can be indexed at run time.
  Id table(const Type* type, Id constant);

private:
  Id intern(spv::Op op, Words operands);
  Id internConstant(spv::Op op, Id type, Words operands);
  Id declareBasic(const Type* type);
  Id declareArray(const Type* type, Layout layout, ImageFormat format);
  Id declareStruct(const Struct& structure, Layout layout);
  void decorateMembers(Id id, const Struct& structure, Layout layout);

  Module& module_;
  const ShaderInfo& info_;
  std::array<Id, detail::kBasicTypeCount> basic_{};
  IdTable known_;
  std::vector<Id> parts_;  // a stack of the lists being made
};

}  // namespace refract::spirv
