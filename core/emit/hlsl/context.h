#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "core/emit/namer.h"
#include "core/emit/text_writer.h"
#include "core/passes/pass.h"

namespace refract::hlsl {

// What the parts of the writer share. The code is written first, and notes here what has to be declared ahead of it.
class Context {
public:
  using Definition = FunctionRef<std::string(std::string_view name)>;

  Context(const Program& source, Target target);

  const Program& program;
  const Stage stage;
  const bool isModel3;
  bool needsModel5 = false;
  bool ordersFragments = false;  // images are rasterizer-ordered views
  Namer names;
  TextWriter out;

  // Without its array dimensions.
  std::string_view typeName(const Type* type) const;
  // "float3 name[2]"
  std::string declaration(const Type* type, std::string_view name) const;
  // A name that no symbol has, the same each time for one wish.
  std::string_view ownName(std::string_view wish);
  // Of one element of an array of blocks, each of which is a resource of its own. `element` is 0 for a lone block.
  std::string_view blockName(const Variable& block, std::uint32_t element);

  // The name of a function or constant that is defined on its first use. Those with one `wish` are overloads.
  std::string_view helper(std::string_view wish, std::string_view overload, Definition define);
  // The same for one that gets a name of its own for each `key`.
  std::string_view distinctHelper(std::string_view wish, std::string key, Definition define);
  const std::string& helperText() const { return helperText_; }

  void noteUse(const Variable& variable) {
    if (!used_[variable.id] && variable.isBuiltin()) usedBuiltins_.push_back(&variable);
    used_[variable.id] = true;
  }
  bool isUsed(const Variable& variable) const { return used_[variable.id]; }
  const std::vector<const Variable*>& usedBuiltins() const { return usedBuiltins_; }

private:
  std::string_view defineOnce(std::string key, FunctionRef<std::string_view()> chooseName, Definition define);

  std::unordered_map<std::string, std::string_view> ownNames_;
  std::unordered_map<std::string, std::string_view> helpers_;
  std::string helperText_;
  std::vector<bool> used_;
  std::vector<const Variable*> usedBuiltins_;
};

// Of a scalar, vector or matrix. An HLSL row holds a GLSL column, so mat2x3 is float2x3.
std::string_view basicName(const Type* type);
std::string arraySuffix(const Type* type);  // "[2][3]"; empty unless it is an array
// ".xyz" for 3.
std::string_view firstComponents(unsigned count);
std::string capitalized(std::string_view word);

// Writes text that may hold line endings, from a new line on.
void writeLines(TextWriter& out, std::string_view text);

}  // namespace refract::hlsl
