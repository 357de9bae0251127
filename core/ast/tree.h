#pragma once

#include <map>
#include <utility>
#include <vector>

#include "core/ast/driver_uniforms.h"
#include "core/ast/shader_info.h"
#include "core/ast/symbols.h"
#include "core/base/arena.h"
#include "core/base/list_ref.h"

namespace refract {

// What all snapshots of one shader share: their arena, their types and their symbols. Symbols are handed out
// changeable, to be filled in before the first node refers to them.
class Tree {
public:
  Tree(Arena& arena, const ShaderInfo& info) : arena_(arena), info_(arena.make<ShaderInfo>(info)) {}
  Tree(const Tree&) = delete;
  Tree& operator=(const Tree&) = delete;

  Arena& arena() const { return arena_; }
  // As the author's text has it; only the front end changes it. A snapshot has its own in Program::info.
  ShaderInfo& info() const { return *info_; }
  std::uint32_t symbolCount() const { return symbolCount_; }

  // Names are not copied: they must be literals, source text or in the arena.
  Variable* makeVariable(std::string_view name, const Type* type, Precision precision, Storage storage);
  Function* makeFunction(std::string_view name, const Type* returnType, Precision returnPrecision,
                         ListRef<const Variable*> parameters);
  Struct* makeStruct(std::string_view name, ListRef<Field> fields, bool isBlock = false);

  // A new symbol that starts out like `symbol`.
  template <class S>
  S* copyOf(const S& symbol) {
    S* copy = arena_.make<S>(symbol);
    copy->id = symbolCount_++;
    return copy;
  }

  const Type* arrayOf(const Type* element, std::uint32_t length);
  // `type` with its array dimensions kept and what they hold exchanged.
  const Type* withInnermost(const Type* type, const Type* innermost);

  // Each of these is made on first use, and is the same variable ever after.
  Variable* builtinVariable(const BuiltinVariableInfo& row);
  Variable* builtinVariable(BuiltinVariable builtin);
  const Variable* driverUniform(Driver which);

private:
  const Type* completeType(const BuiltinVariableInfo& row);
  const Type* perVertexType();

  Arena& arena_;
  ShaderInfo* info_;
  std::uint32_t symbolCount_ = 0;
  std::map<std::pair<const Type*, std::uint32_t>, const Type*> arrayTypes_;
  std::vector<Variable*> builtins_;
  std::array<const Variable*, kDriverUniforms.size()> driverUniforms_{};
};

}  // namespace refract
