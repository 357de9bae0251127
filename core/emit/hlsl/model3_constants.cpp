#include "core/emit/hlsl/model3_constants.h"

#include <map>

#include "core/ast/hlsl3_layout.h"
#include "core/passes/hlsl/block_copies.h"

namespace refract::hlsl {
namespace {

class Model3Constants {
public:
  Model3Constants(Context& c, TextWriter& out) : c_(c), out_(out) {}

  void write() {
    declare(kVec3, depthRangeName(c_), 0);
    declare(kVec4, c_.ownName("refract_viewAdjust"), 1);
    declare(kVec4, c_.ownName("refract_draw"), 2);
    std::string copies;
    c_.program.forEachGlobal([&](const Variable& global) {
      if (!c_.isUsed(global) || global.type->holdsOpaque) return;
      const auto offset = static_cast<std::uint32_t>(global.slot.hlslOffset);
      if (global.storage == Storage::Uniform) declare(global.type, c_.names.nameOf(global), hlsl3RegisterAt(offset));
      if (global.storage != Storage::Driver || global.type != kInt) return;
      copies += fmt::format("static int {} = int({}.{});\n", c_.names.nameOf(global), c_.ownName("refract_draw"),
                            "yzw"[(offset - offsetof(DriverUniforms, drawId)) / sizeof(std::int32_t)]);
    });
    out_.blankLine();
    writeLines(out_, uniforms_ + copies);
  }

private:
  void declare(const Type* type, std::string_view name, std::uint32_t first) {
    uniforms_ += fmt::format("uniform {} {}{} : register(c{});\n", storedName(type->innermost(), false), name,
                             arraySuffix(type), first);
  }

  std::string storedName(const Type* type, bool fillsRegisters) {
    if (type->isStruct()) return std::string(paddedStruct(*type->structure));
    if (type->isMatrix())
      return fmt::format("column_major {}", basicName(fillsRegisters ? matrixType(4, type->rows) : type));
    return std::string(basicName(fillsRegisters ? kVec4 : withScalar(type, Scalar::Float)));
  }

  // Its members fill their registers, so that it has one layout in every compiler.
  std::string_view paddedStruct(const Struct& structure) {
    if (const auto known = padded_.find(&structure); known != padded_.end()) return known->second;
    std::string fields;
    for (std::uint32_t i = 0; i < structure.fields.size(); ++i) {
      const Type* type = structure.fields[i].type;
      fields += fmt::format("  {} {}{};\n", storedName(type->innermost(), true), c_.names.nameOf(structure, i),
                            arraySuffix(type));
    }
    const std::string_view name = c_.names.fresh("Padded" + capitalized(c_.names.nameOf(structure)));
    out_.blankLine();
    writeLines(out_, fmt::format("struct {} {{\n{}}};", name, fields));
    return padded_[&structure] = name;
  }

  Context& c_;
  TextWriter& out_;
  std::string uniforms_;
  std::map<const Struct*, std::string_view> padded_;
};

}  // namespace

void writeModel3Constants(Context& c, TextWriter& out) { Model3Constants(c, out).write(); }

std::string_view depthRangeName(Context& c) {
  const DriverUniformInfo& row = kDriverUniforms[static_cast<std::size_t>(Driver::DepthRange)];
  std::string_view declared;
  c.program.forEachGlobal([&](const Variable& global) {
    if (global.storage == Storage::Driver && global.name == row.name) declared = c.names.nameOf(global);
  });
  return declared.empty() ? c.ownName(row.name) : declared;
}

bool isStoredAsFloats(Expr value) {
  if (!value->type->isBasic() || !value->holds(Trait::UniformUse) || !liesIn(value, Storage::Uniform)) return false;
  if (const Expr base = selectionBase(value); base && base->type->isBasic()) return false;
  return value->type->scalar != Scalar::Float ||
         (value->type != kVec4 && value->type->columns != 4 && isPaddedMember(value));
}

}  // namespace refract::hlsl
