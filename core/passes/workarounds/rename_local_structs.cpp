// Some drivers confuse structs of one name in different scopes. Global ones keep theirs, which must match across
// stages.
//   { struct S { ... }; } { struct S { ... }; }  ->  { struct S_1 { ... }; } { struct S_2 { ... }; }

#include <string>

#include "core/ast/walk.h"
#include "core/passes/retyper.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

class Renamer final : public Retyper {
public:
  Renamer(Builder& b, const Program& program) : Retyper(b), numbers_(program.symbolCount) {
    int count = 0;
    forEach<FunctionDefinition>(&program, [&](const FunctionDefinition& definition) {
      forEach<StructDeclaration>(&definition,
                                 [&](const StructDeclaration& local) { numbers_[local.structure->id] = ++count; });
    });
  }

private:
  std::string_view nameOf(const Struct& structure) override {
    if (structure.id >= numbers_.size() || numbers_[structure.id] == 0) return structure.name;
    std::string name(structure.name.empty() ? "Local" : structure.name);
    if (!name.ends_with('_')) name += '_';
    return builder().arena().copyText(name + std::to_string(numbers_[structure.id]));
  }

  std::vector<int> numbers_;  // by id; 0 for a global struct
};

const Program* renameLocalStructs(const Program* program, PassContext& context) {
  return Renamer(context.b, *program).run(program);
}

}  // namespace

const Pass kRenameLocalStructs{
    .name = "rename-local-structs",
    .summary = "Gives each struct declared inside a function a name of its own.",
    .role = PassRole::Workaround,
    .triggers = traitOf(NodeKind::StructDeclaration),
    .run = renameLocalStructs,
};

}  // namespace refract
