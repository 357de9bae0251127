#pragma once

#include <memory_resource>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/ast/statements.h"
#include "core/base/function_ref.h"

namespace refract {

struct NamingRules {
  bool exactInterface = false;  // inputs, outputs, uniforms, blocks and all fields keep their names, come what may
  bool overloading = false;     // the author's functions may share a name
  bool globalStructs = false;   // the writer declares local structs at file scope
};

// Settles the name of every symbol of a program. The author's name stays unless the target reserves it or a visible
// symbol has it, so an output never shadows. Generated symbols take the names that the author left free.
class Namer {
public:
  // Walks the tree, so it belongs inside the writer's onStackFor(). `isReserved` must outlive the Namer.
  Namer(const Program& program, NamingRules rules, FunctionRef<bool(std::string_view)> isReserved);

  // Empty only for a block without an instance name. Built-ins keep their own.
  std::string_view nameOf(const Symbol& symbol) const {
    return symbol.id < names_.size() && !names_[symbol.id].empty() ? names_[symbol.id] : symbol.name;
  }
  // The members of a block without an instance name are named as globals are.
  std::string_view nameOf(const Struct& structure, std::uint32_t field) const {
    const bool renamed = structure.id < fieldNames_.size() && fieldNames_[structure.id];
    return renamed ? fieldNames_[structure.id][field] : structure.fields[field].name;
  }
  // A name that nothing else in the output has, for something of the writer's own.
  std::string_view fresh(std::string_view wish);

private:
  struct Use {
    const Symbol* holder = nullptr;  // while it is visible
    bool visible = false;
    bool authors = false;     // some symbol of the author's wishes for it
    bool given = false;       // to anything, so far
    bool overloaded = false;  // the author's functions hold it
    std::uint32_t nextSuffix = 1;
    std::uint32_t suffixEpoch = 0;
  };
  enum class Claim : std::uint8_t { Authors, Generated, Unique };

  void noteAuthorsNames(const Node* node);
  void nameGlobals(const Program& program, bool generated);
  void nameInterface(const Variable& variable);
  void nameFunction(const Function& function);
  void nameStruct(const Struct& structure, bool global);
  void nameFields(const Struct& structure, bool asGlobals);
  void nameLocals(const Node& node);
  void nameLocal(const Symbol& symbol, std::string_view wish);
  void closeScope(std::size_t size);
  std::string_view claim(std::string_view wish, Claim kind, const Symbol* holder);
  std::string_view take(std::string_view name, Use& use, const Symbol* holder);
  std::string_view joined(std::string_view first, std::string_view second);

  NamingRules rules_;
  FunctionRef<bool(std::string_view)> isReserved_;
  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::unordered_map<std::string_view, Use> uses_;
  std::pmr::vector<std::string_view> names_;
  std::pmr::vector<std::string_view*> fieldNames_;  // null where all fields keep their names
  std::pmr::vector<Use*> scope_;
  std::uint32_t epoch_ = 0;  // numbering starts afresh in each function
  bool inHelper_ = false;    // the function has no symbol of the author's to leave names for
};

}  // namespace refract
