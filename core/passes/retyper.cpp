#include "core/passes/retyper.h"

#include <algorithm>

namespace refract {
namespace {

constexpr Traits kUsesOfSymbols{
    traitOf(NodeKind::VariableRef),        traitOf(NodeKind::Literal),           traitOf(NodeKind::Call),
    traitOf(NodeKind::Declarator),         traitOf(NodeKind::StructDeclaration), traitOf(NodeKind::Prototype),
    traitOf(NodeKind::PrecisionStatement), traitOf(NodeKind::FunctionDefinition)};

}  // namespace

Retyper::Retyper(Builder& b) : Rewriter(b, kUsesOfSymbols), copies_(b.tree().symbolCount()) {}

const Type* Retyper::mapped(const Type* type) {
  const Type* base = type->innermost();
  const Type* other = base->isStruct() ? mapped(base->structure)->type : leafType(base);
  return other == base ? type : builder().tree().withInnermost(type, other);
}

const Struct* Retyper::mapped(const Struct* structure) {
  if (structure->id >= copies_.size()) return structure;
  if (!copies_[structure->id]) {
    std::vector<Field> fields(structure->fields.begin(), structure->fields.end());
    for (Field& field : fields) field.type = mapped(field.type);
    const std::string_view name = nameOf(*structure);
    copies_[structure->id] = structure;
    if (name != structure->name || !std::ranges::equal(fields, structure->fields, {}, &Field::type, &Field::type)) {
      Struct* copy = builder().tree().makeStruct(name, fields, structure->isBlock);
      copy->span = structure->span;
      copy->generated = structure->generated;
      copies_[structure->id] = copy;
    }
  }
  return static_cast<const Struct*>(copies_[structure->id]);
}

const Variable* Retyper::mapped(const Variable* variable) {
  if (variable->isBuiltin()) return variable;
  if (!copies_[variable->id]) {
    const Type* type = mapped(variable->type);
    const Precision precision = precisionOf(type, variable->precision, variable->storage);
    copies_[variable->id] = variable;
    if (type != variable->type || precision != variable->precision) {
      Variable* copy = builder().tree().copyOf(*variable);
      copy->type = type;
      copy->precision = precision;
      copies_[variable->id] = copy;
    }
  }
  return static_cast<const Variable*>(copies_[variable->id]);
}

const Function* Retyper::mapped(const Function* function) {
  if (!copies_[function->id]) {
    std::vector<const Variable*> parameters;
    for (const Variable* parameter : function->parameters) parameters.push_back(mapped(parameter));
    const Type* result = mapped(function->returnType);
    const Precision precision = precisionOf(result, function->returnPrecision, Storage::Local);
    copies_[function->id] = function;
    if (result != function->returnType || precision != function->returnPrecision ||
        !std::ranges::equal(parameters, function->parameters)) {
      Function* copy = builder().tree().copyOf(*function);
      copy->returnType = result;
      copy->returnPrecision = precision;
      copy->parameters = builder().arena().copy(parameters);
      // It may now have the signature of another overload, so it needs a name of its own.
      copy->generated |= !std::ranges::equal(parameters, function->parameters, {}, &Variable::type, &Variable::type);
      copies_[function->id] = copy;
    }
  }
  return static_cast<const Function*>(copies_[function->id]);
}

const Node* Retyper::leave(const Node& node) {
  Builder& b = builder();
  if (const auto* reference = node.as<VariableRef>()) {
    if (const Variable* other = mapped(reference->variable); other != reference->variable) return b.ref(other);
  } else if (const auto* literal = node.as<Literal>()) {
    if (const Type* other = mapped(literal->type); other != literal->type) return b.literal(other, literal->constant);
  } else if (const auto* construct = node.as<Construct>()) {
    if (const Type* other = mapped(construct->type); other != construct->type)
      return b.construct(other, construct->arguments().toVector());
  } else if (const auto* call = node.as<Call>()) {
    if (const Function* other = mapped(call->function); other != call->function)
      return b.call(other, call->arguments().toVector());
  } else if (const auto* declarator = node.as<Declarator>()) {
    if (const Variable* other = mapped(declarator->variable); other != declarator->variable)
      return b.declarator(other, declarator->initializer());
  } else if (const auto* type = node.as<StructDeclaration>()) {
    if (const Struct* other = mapped(type->structure); other != type->structure) return b.declare(other);
  } else if (const auto* prototype = node.as<Prototype>()) {
    if (const Function* other = mapped(prototype->function); other != prototype->function) return b.prototype(other);
  } else if (const auto* definition = node.as<FunctionDefinition>()) {
    if (const Function* other = mapped(definition->function); other != definition->function)
      return b.define(other, definition->body());
  } else if (const auto* given = node.as<PrecisionStatement>()) {
    if (mapped(given->type) != given->type) return nullptr;  // every symbol carries its own precision
  }
  return &node;
}

}  // namespace refract
