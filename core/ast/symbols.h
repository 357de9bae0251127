#pragma once

#include <span>
#include <string_view>

#include "core/ast/builtin_variable.h"
#include "core/ast/qualifiers.h"
#include "core/ast/value.h"
#include "core/base/span.h"

namespace refract {

// Symbols are known by identity; names are only wishes, which writers settle when they print. Once the linker is done
// no symbol changes: a pass that wants a different one makes a copy.
struct Symbol {
  std::string_view name;
  Span span;               // of the name where it is declared
  std::uint32_t id = 0;    // below Program::symbolCount, so side tables can be vectors
  bool generated = false;  // the name is ours, not the author's
};

// Where the linker put an interface variable. The numbers are the same for SPIR-V and HLSL, and in every stage.
struct Slot {
  std::int32_t location = kUnassigned;  // the first, of an input or output; an unread varying may get none
  // The first, within its ResourceClass (resources.h). An array takes one number for each element.
  std::int32_t binding = kUnassigned;
  // Of a loose uniform's values in the default block, in bytes. Of a varying that shares locations, its first
  // component.
  std::int32_t offset = kUnassigned;
  std::int32_t hlslOffset = kUnassigned;  // the same for HLSL, where its matrices are stored by row
};

// A block is a variable whose innermost type is a Struct with `isBlock`. One without an instance name has an empty
// name, and its members are still reached by FieldAccess.
struct Variable : Symbol {
  const Type* type = nullptr;
  const Value* constant = nullptr;  // the value, for Storage::Constant
  Precision precision = Precision::None;
  Storage storage = Storage::Local;
  BuiltinVariable builtin = BuiltinVariable::None;
  bool mentioned = false;  // static use: the author's text refers to it
  bool written = false;    // the author's text assigns to it, or passes it as an output
  Qualifiers qualifiers;
  Slot slot;

  bool isBuiltin() const { return builtin != BuiltinVariable::None; }
  bool isParameter() const { return storage >= Storage::InParameter && storage <= Storage::InOutParameter; }
  bool isOutputParameter() const { return storage == Storage::OutParameter || storage == Storage::InOutParameter; }
  bool isBlock() const;
};

struct Field {
  std::string_view name;
  const Type* type = nullptr;
  Precision precision = Precision::None;
  BuiltinVariable builtin = BuiltinVariable::None;  // in gl_in and gl_out
  Qualifiers qualifiers{};
  Span span{};
};

struct Struct : Symbol {
  std::span<const Field> fields;
  const Type* type = nullptr;
  bool isBlock = false;

  // Where a field starts among the components of a constant.
  std::uint32_t firstComponentOf(std::uint32_t field) const {
    std::uint32_t first = 0;
    for (const Field& earlier : fields.first(field)) first += earlier.type->components;
    return first;
  }
};

// One for a definition and all its prototypes.
struct Function : Symbol {
  const Type* returnType = nullptr;
  Precision returnPrecision = Precision::None;
  std::span<const Variable* const> parameters;

  bool isMain() const { return name == "main" && !generated; }
};

inline bool Variable::isBlock() const {
  const Struct* structure = type->innermost()->structure;
  return structure != nullptr && structure->isBlock;
}

}  // namespace refract
