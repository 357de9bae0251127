// Makes a uniform of each sampler in a struct, with the array dimensions on the way to it.
//   struct S { float k; sampler2D t; };  uniform S s[2];  ...  s[i].t
//   ->  struct S { float k; };  uniform S s[2];  uniform sampler2D s_t[2];  ...  s_t[i]

#include <map>
#include <set>

#include "core/ast/resources.h"
#include "core/ast/walk.h"
#include "core/passes/common/opaque_chain.h"
#include "core/passes/common/opaque_passes.h"

namespace refract {
namespace {

using Path = std::vector<std::uint32_t>;

bool isSamplerStruct(const Type* type) { return type->holdsOpaque && type->innermost()->isStruct(); }

class Extractor final : public Rewriter {
public:
  explicit Extractor(Builder& b) : Rewriter(b, {Trait::OpaqueValue, traitOf(NodeKind::StructDeclaration)}) {}

  const Program* extract(const Program* program) {
    program->forEachGlobal([&](const Variable& global) { names_.emplace(global.name); });
    std::vector<Stmt> items;
    for (const Stmt item : program->items()) {
      const Variable* variable =
          item->is<Declaration>() ? item->cast<Declaration>().declarators()[0]->variable : nullptr;
      builder().at(item->span);
      if (variable && isSamplerStruct(variable->type))
        split(*variable, items);
      else
        items.push_back(visit(item));
    }
    return builder().at(program->span).program(program->info, items);
  }

private:
  const Node* enter(const Node& node) override {
    Builder& b = builder().at(node.span);
    if (const auto* declaration = node.as<StructDeclaration>()) {
      const Type* type = declaration->structure->type;
      if (!type->holdsOpaque) return &node;
      return dataType(type) ? b.declare(dataType(type)->structure) : nullptr;
    }
    if (!node.isExpression()) return Rewriter::enter(node);

    const auto expression = static_cast<Expr>(&node);
    // Nothing can be done with a whole struct but to drop it.
    if (isSamplerStruct(expression->type)) return flatIndexOf(expression, *this, b);
    const auto* access = node.as<FieldAccess>();
    if (!access || !access->base()->type->holdsOpaque) return Rewriter::enter(node);
    Path path;
    return access->type->holdsOpaque ? samplerChain(access, path) : dataChain(access);
  }

  // Null if nothing is left of it without its samplers.
  const Type* dataType(const Type* type) {
    if (!type->holdsOpaque) return type;
    if (type->isOpaque()) return nullptr;
    Tree& tree = builder().tree();
    if (type->isArray()) {
      const Type* element = dataType(type->element);
      return element ? tree.arrayOf(element, type->length) : nullptr;
    }
    if (const auto known = dataTypes_.find(type); known != dataTypes_.end()) return known->second;

    std::vector<Field> fields;
    for (Field field : type->structure->fields) {
      field.type = dataType(field.type);
      if (field.type) fields.push_back(field);
    }
    if (fields.empty()) return dataTypes_[type] = nullptr;
    Struct* rest = tree.makeStruct(type->structure->name, fields);
    rest->span = type->structure->span;
    rest->generated = type->structure->generated;
    return dataTypes_[type] = rest->type;
  }

  void split(const Variable& uniform, std::vector<Stmt>& items) {
    Builder& b = builder();
    if (const Type* rest = dataType(uniform.type)) {
      Variable* data = b.tree().copyOf(uniform);
      data->type = rest;
      data->slot.binding = kUnassigned;
      parts_[{&uniform, {}}] = data;
      items.push_back(b.declare(data));
    }
    for (const OpaqueLeaf& leaf : opaqueLeavesOf(uniform)) {
      std::string name(uniform.name);
      const Type* type = leafType(uniform.type, leaf.fields, name);
      // Uniforms are printed under the very names that they have.
      while (!names_.insert(name).second) name += '1';
      Variable* sampler = b.variable(name, type, leaf.precision, Storage::Uniform);
      sampler->mentioned = uniform.mentioned;
      sampler->slot.binding = uniform.slot.binding + static_cast<std::int32_t>(leaf.firstBinding);
      parts_[{&uniform, leaf.fields}] = sampler;
      items.push_back(b.declare(sampler));
    }
  }

  // Also appends the names of the fields.
  const Type* leafType(const Type* type, std::span<const std::uint32_t> path, std::string& name) {
    if (path.empty()) return type;
    const Field& field = type->innermost()->structure->fields[path.front()];
    name.append("_").append(field.name);
    return builder().tree().withInnermost(type, leafType(field.type, path.subspan(1), name));
  }

  Expr reindex(Expr element, Expr base) { return builder().index(base, visit(element->cast<Index>().index())); }

  Expr samplerChain(Expr chain, Path& path) {
    const Expr inner = selectionBase(chain);
    if (!inner) return builder().ref(parts_.at({chain->cast<VariableRef>().variable, path}));
    if (!chain->is<FieldAccess>()) return reindex(chain, samplerChain(inner, path));
    path.insert(path.begin(), chain->cast<FieldAccess>().fieldIndex);
    return samplerChain(inner, path);
  }

  Expr dataChain(Expr chain) {
    const Expr inner = selectionBase(chain);
    if (!inner) return builder().ref(parts_.at({chain->cast<VariableRef>().variable, {}}));
    if (!chain->is<FieldAccess>()) return reindex(chain, dataChain(inner));
    const auto earlier = inner->type->structure->fields.first(chain->cast<FieldAccess>().fieldIndex);
    const auto index = std::ranges::count_if(earlier, [&](const Field& field) { return dataType(field.type); });
    return builder().field(dataChain(inner), static_cast<std::uint32_t>(index));
  }

  std::set<std::string> names_;  // of the globals
  std::map<const Type*, const Type*> dataTypes_;
  std::map<std::pair<const Variable*, Path>, const Variable*> parts_;  // the empty path has the data
};

const Program* extractStructSamplers(const Program* program, PassContext& context) {
  bool found = false;
  forEach<StructDeclaration>(program, [&](const auto& declared) { found |= declared.structure->type->holdsOpaque; });
  return found ? Extractor(context.b).extract(program) : program;
}

}  // namespace

const Pass kExtractStructSamplers{
    .name = "extract-struct-samplers",
    .summary = "Makes a uniform of its own of each sampler in a struct.",
    .triggers = traitOf(NodeKind::StructDeclaration),
    .needs = {Fact::SingleDeclarators, Fact::NoSizedLength, Fact::NoOpaqueParameters},
    .run = extractStructSamplers,
};

}  // namespace refract
