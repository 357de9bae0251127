#pragma once

#include <vector>

#include "core/ast/shader_info.h"
#include "core/base/arena.h"
#include "core/front/rules/words.h"
#include "core/front/token.h"

namespace refract::front {

struct FunctionEntry {
  Function* function = nullptr;
  FunctionEntry* next = nullptr;  // overload
  bool defined = false;
  bool hasPrototype = false;
};

// What a name has been declared as.
struct Binding {
  enum class Kind : std::uint8_t {
    Variable,
    BlockMember,  // of a block without an instance name
    Struct,
    Functions,
    BlockName,
    Broken,  // its declaration was reported, so its uses are not
  };

  Kind kind = Kind::Broken;
  EnumSet<Storage, std::uint16_t> interfaces{};  // in which a block has this name
  std::uint32_t fieldIndex = 0;
  std::uint32_t depth = 0;
  Span span{};
  const Identifier* name = nullptr;
  Binding* shadowed = nullptr;
  Variable* variable = nullptr;
  const Struct* structure = nullptr;
  FunctionEntry* functions = nullptr;
};

// The names and default precisions in force. The innermost binding of a name hangs on its Identifier.
class Scopes {
public:
  Scopes(Arena& arena, const ShaderInfo& info);

  void enter() { marks_.push_back({bindings_.size(), precisions_.size()}); }
  void leave();
  bool isGlobal() const { return marks_.empty(); }

  Binding* declaredHere(const Identifier& name) const {
    Binding* binding = name.meaning->binding;
    return binding && binding->depth == marks_.size() ? binding : nullptr;
  }
  Binding& bind(const Identifier& name, Span span, Binding::Kind kind);
  std::span<Binding* const> bindings() const { return bindings_; }

  void setDefaultPrecision(const Type* type, Precision precision) { precisions_.push_back({type, precision}); }
  // As if the shader had begun with it.
  void assumeDefaultPrecision(const Type* type, Precision precision);
  Precision defaultPrecision(const Type* type) const;
  // The type that a precision statement names in order to cover this one.
  static const Type* precisionKey(const Type* type);

private:
  struct Mark {
    std::size_t bindings;
    std::size_t precisions;
  };
  struct DefaultPrecision {
    const Type* type;
    Precision precision;
  };

  Arena& arena_;
  const ShaderInfo& info_;
  std::vector<Binding*> bindings_;
  std::vector<DefaultPrecision> precisions_;
  std::vector<Mark> marks_;
};

}  // namespace refract::front
