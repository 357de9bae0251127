// SPIR-V and HLSL give each varying whole locations, where OpenGL ES lets small ones share. If that is more than the
// device has, the linker says where each goes, and this pass moves the values there.
//   out float a; out vec2 b;  ->  float a; vec2 b; out vec4 packed;  and at the end: packed.x = a; packed.y = b.x; ...
// One that the linker has given no location, since nobody reads it, only becomes a global.

#include <map>

#include "core/ast/edit.h"
#include "core/passes/common/opaque_passes.h"
#include "core/passes/idioms.h"

namespace refract {
namespace {

class VaryingPacker {
public:
  explicit VaryingPacker(Builder& b) : b_(b) {}

  const Program* run(const Program* program) {
    const Storage storage = program->info->stage == Stage::Vertex ? Storage::Output : Storage::Input;
    program->forEachGlobal([&](const Variable& global) {
      const bool moves = global.slot.location == kUnassigned || global.slot.offset != kUnassigned;
      if (global.storage == storage && !global.isBuiltin() && moves) replace(global);
    });
    if (globals_.empty()) return program;

    program = substituteVariables(program, b_, Trait::InputOutputUse, [&](const Variable& variable) {
      const auto found = globals_.find(&variable);
      return found == globals_.end() ? nullptr : found->second;
    });
    std::vector<Stmt> declarations;
    declarations.reserve(vectors_.size());
    for (const auto& [location, vector] : vectors_) declarations.push_back(b_.at({}).declare(vector));
    program = prependItems(program, b_, declarations);
    return storage == Storage::Output ? runAtEnd(program, b_, copies_) : runAtStart(program, b_, copies_);
  }

private:
  void replace(const Variable& varying) {
    const Variable* global =
        b_.at(varying.span).variable(varying.name, varying.type, varying.precision, Storage::Global);
    globals_[&varying] = global;
    if (varying.slot.location == kUnassigned) return;
    std::int32_t next = varying.slot.location * 4 + varying.slot.offset;
    copyComponents(varying, b_.ref(global), next);
  }

  void copyComponents(const Variable& varying, Expr value, std::int32_t& next) {
    if (value->type->isArray()) {
      for (std::uint32_t i = 0; i < value->type->length; ++i)
        copyComponents(varying, b_.index(value, b_.literal(static_cast<std::int32_t>(i))), next);
      return;
    }
    for (std::uint32_t i = 0; i < value->type->components; ++i, ++next) {
      const Expr own = componentOf(b_, value, i);
      const Expr shared = componentOf(b_, b_.ref(vectorAt(next / 4, varying)), static_cast<std::uint32_t>(next % 4));
      copies_.push_back(varying.storage == Storage::Output ? b_.store(shared, own) : b_.store(own, shared));
    }
  }

  // The linker lets only varyings that are interpolated alike share a location.
  const Variable* vectorAt(std::int32_t location, const Variable& varying) {
    Variable*& vector = vectors_[location];
    if (!vector) {
      vector = b_.variable(fmt::format("packed{}", location), vectorType(varying.type->scalar, 4), Precision::High,
                           varying.storage);
      vector->slot.location = vector->qualifiers.location = location;
      vector->qualifiers.interpolation = varying.qualifiers.interpolation;
      vector->mentioned = true;
    }
    vector->qualifiers.flags |= varying.qualifiers.flags;
    return vector;
  }

  Builder& b_;
  std::map<const Variable*, const Variable*> globals_;
  std::map<std::int32_t, Variable*> vectors_;  // by location
  std::vector<Stmt> copies_;
};

}  // namespace

const Pass kPackVaryings{
    .name = "pack-varyings",
    .summary = "Lets varyings share locations, if they would otherwise fill all that the device has.",
    .stages = {Stage::Vertex, Stage::Fragment},
    .run = [](const Program* program, PassContext& context) { return VaryingPacker(context.b).run(program); },
};

}  // namespace refract
