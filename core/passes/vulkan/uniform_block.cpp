#include "core/passes/vulkan/uniform_block.h"

#include "core/ast/rewriter.h"

namespace refract {

const Program* gatherIntoBlock(const Program* program, Builder& b, std::string_view name, std::int32_t binding,
                               bool (*gathered)(const Variable&)) {
  std::vector<const Variable*> members;
  program->forEachGlobal([&](const Variable& global) {
    if (gathered(global)) members.push_back(&global);
  });
  if (members.empty()) return program;
  const auto offsetOf = [](const Variable* member) { return member->slot.offset; };
  std::ranges::sort(members, {}, offsetOf);

  std::vector<Field> fields;
  fields.reserve(members.size());
  for (const Variable* member : members)
    fields.push_back({member->name, member->type, member->precision, {}, {.offset = offsetOf(member)}, member->span});
  Struct* structure = b.tree().makeStruct(name, fields, true);
  structure->generated = true;
  Variable* block = b.variable("", structure->type, Precision::None, Storage::Uniform);
  block->qualifiers.packing = Packing::Std140;
  block->slot.binding = binding;
  block->mentioned = true;

  // The block must follow the structs of its members and precede every use, so structs move to the top.
  std::vector<Stmt> items;
  items.reserve(program->childCount + 1);
  for (const Stmt item : program->items())
    if (item->is<StructDeclaration>()) items.push_back(item);
  items.push_back(b.declare(block));
  for (const Stmt item : program->items()) {
    const bool isMember = item->is<Declaration>() && gathered(*item->cast<Declaration>().declarators()[0]->variable);
    if (!isMember && !item->is<StructDeclaration>()) items.push_back(item);
  }

  program = b.at(program->span).program(program->info, items);
  return rewrite<VariableRef>(program, b, Trait::UniformUse, [&](const VariableRef& reference) -> Expr {
    if (!gathered(*reference.variable)) return &reference;
    const auto member = std::ranges::lower_bound(members, offsetOf(reference.variable), {}, offsetOf);
    return b.field(b.ref(block), static_cast<std::uint32_t>(member - members.begin()));
  });
}

}  // namespace refract
