#include "core/emit/namer.h"

#include <algorithm>
#include <string>

namespace refract {
namespace {

constexpr std::size_t kLongestStem = 200;  // leaves room for a suffix within WebGL's 256 characters
constexpr std::size_t kBytesPerSymbol = 128;

bool isInterface(const Variable& variable) {
  return variable.storage >= Storage::Input && variable.storage != Storage::Shared;
}

bool declaresAnything(const Node* node) {
  return node && !node->isExpression() &&
         node->holds({traitOf(NodeKind::Declarator), traitOf(NodeKind::StructDeclaration),
                      traitOf(NodeKind::FunctionDefinition), traitOf(NodeKind::Prototype)});
}

const Function* functionOf(const Node& node) {
  if (const auto* definition = node.as<FunctionDefinition>()) return definition->function;
  return node.is<Prototype>() ? node.cast<Prototype>().function : nullptr;
}

bool declaresAuthorsSymbol(const Node* node) {
  if (!declaresAnything(node)) return false;
  if (const auto* declarator = node->as<Declarator>()) return !declarator->variable->generated;
  if (const auto* type = node->as<StructDeclaration>()) return !type->structure->generated;
  const Function* function = functionOf(*node);
  if (function && !std::ranges::all_of(function->parameters, &Symbol::generated)) return true;
  return std::ranges::any_of(node->children(), declaresAuthorsSymbol);
}

}  // namespace

Namer::Namer(const Program& program, NamingRules rules, FunctionRef<bool(std::string_view)> isReserved)
    : rules_(rules),
      isReserved_(isReserved),
      memory_((program.symbolCount + 8) * kBytesPerSymbol),
      uses_(program.symbolCount, &memory_),
      names_(program.symbolCount, &memory_),
      fieldNames_(program.symbolCount, &memory_),
      scope_(&memory_) {
  noteAuthorsNames(&program);
  program.forEachGlobal([this](const Variable& global) { nameInterface(global); });
  nameGlobals(program, false);
  nameGlobals(program, true);
  for (const Stmt item : program.items()) {
    const Function* function = functionOf(*item);
    if (!function) continue;
    ++epoch_;
    scope_.clear();
    inHelper_ = function->generated && !declaresAuthorsSymbol(item);
    for (const Variable* parameter : function->parameters)
      nameLocal(*parameter, parameter->name.empty() ? "unused" : parameter->name);
    nameLocals(*item);
    closeScope(0);
  }
  inHelper_ = false;
}

std::string_view Namer::fresh(std::string_view wish) { return claim(joined(wish, {}), Claim::Unique, nullptr); }

void Namer::noteAuthorsNames(const Node* node) {
  if (!declaresAnything(node)) return;
  const auto note = [this](const Symbol& symbol) {
    if (!symbol.generated) uses_[symbol.name].authors = true;
  };
  if (const auto* declarator = node->as<Declarator>()) return note(*declarator->variable);
  if (const auto* declaration = node->as<StructDeclaration>()) return note(*declaration->structure);
  if (const Function* function = functionOf(*node)) {
    note(*function);
    for (const Variable* parameter : function->parameters) note(*parameter);
  }
  for (const Node* child : node->children()) noteAuthorsNames(child);
}

// The interface chooses first, since the host knows it by name.
void Namer::nameInterface(const Variable& variable) {
  if (!isInterface(variable) || variable.isBuiltin()) return;
  const auto name = [this](const Symbol& symbol) {
    if (symbol.name.empty()) return;
    names_[symbol.id] = rules_.exactInterface ? take(symbol.name, uses_[symbol.name], &symbol)
                                              : claim(symbol.name, Claim::Authors, &symbol);
  };
  name(variable);
  if (!variable.isBlock()) return;
  const Struct& block = *variable.type->innermost()->structure;
  name(block);
  nameFields(block, variable.name.empty());
}

void Namer::nameGlobals(const Program& program, bool generated) {
  for (const Stmt item : program.items()) {
    if (const Function* function = functionOf(*item)) {
      if (function->generated == generated) nameFunction(*function);
    } else if (const auto* type = item->as<StructDeclaration>()) {
      if (type->structure->generated == generated) nameStruct(*type->structure, true);
    } else if (const auto* declaration = item->as<Declaration>()) {
      for (const Declarator* declarator : declaration->declarators()) {
        const Variable& variable = *declarator->variable;
        if (variable.generated != generated || isInterface(variable) || variable.isBuiltin()) continue;
        names_[variable.id] = claim(variable.name, generated ? Claim::Generated : Claim::Authors, &variable);
      }
    }
  }
}

void Namer::nameFunction(const Function& function) {
  std::string_view& name = names_[function.id];
  if (!name.empty()) return;
  if (function.generated) {
    name = claim(function.name, Claim::Generated, &function);
    return;
  }
  Use& use = uses_[function.name];
  name = use.overloaded ? function.name : claim(function.name, Claim::Authors, &function);
  use.overloaded = rules_.overloading && name == function.name;
}

void Namer::nameStruct(const Struct& structure, bool global) {
  const std::string_view wish = structure.name;
  if (global) {
    names_[structure.id] = claim(wish, structure.generated ? Claim::Generated : Claim::Authors, &structure);
  } else if (!rules_.globalStructs) {
    nameLocal(structure, wish);
  } else if (names_[structure.id].empty()) {
    names_[structure.id] = claim(wish, Claim::Unique, &structure);
    scope_.pop_back();
  }
  nameFields(structure, false);
}

void Namer::nameFields(const Struct& structure, bool asGlobals) {
  if (rules_.exactInterface) {
    if (!asGlobals) return;
    for (const Field& field : structure.fields) take(field.name, uses_[field.name], nullptr);
    return;
  }
  const auto isReserved = [this](const Field& field) { return isReserved_(field.name); };
  if (!asGlobals && std::ranges::none_of(structure.fields, isReserved)) return;
  auto* names = std::pmr::polymorphic_allocator<std::string_view>(&memory_).allocate(structure.fields.size());
  fieldNames_[structure.id] = names;
  for (const Field& field : structure.fields) {
    std::string_view name = field.name;
    if (asGlobals) {
      name = claim(name, Claim::Authors, nullptr);
    } else if (isReserved(field)) {
      name = joined(name.substr(0, kLongestStem), "_");
      if (isReserved_(name)) name = joined("u", name);
      while (std::ranges::count(structure.fields, name, &Field::name) > 0) name = joined(name, "1");
    }
    std::construct_at(names++, name);
  }
}

void Namer::nameLocals(const Node& node) {
  if (const auto* declarator = node.as<Declarator>())
    return nameLocal(*declarator->variable, declarator->variable->name);
  if (const auto* type = node.as<StructDeclaration>()) return nameStruct(*type->structure, false);
  const std::size_t outer = scope_.size();
  for (const Node* child : node.children())
    if (declaresAnything(child)) nameLocals(*child);
  if (!node.is<Declaration>()) closeScope(outer);
}

void Namer::nameLocal(const Symbol& symbol, std::string_view wish) {
  std::string_view& name = names_[symbol.id];
  if (name.empty()) {
    name = claim(wish, symbol.generated || symbol.name.empty() ? Claim::Generated : Claim::Authors, &symbol);
    return;
  }
  // Shared subtrees declare a symbol in several places. Only an unused name is sure to suit them all.
  Use& use = uses_[name];
  if (use.visible && use.holder != &symbol) {
    name = claim(wish, Claim::Unique, &symbol);
    scope_.pop_back();
  } else if (!use.visible) {
    take(name, use, &symbol);
  }
}

void Namer::closeScope(std::size_t size) {
  for (; scope_.size() > size; scope_.pop_back()) scope_.back()->visible = false;
}

std::string_view Namer::claim(std::string_view wish, Claim kind, const Symbol* holder) {
  const auto isFree = [kind](const Use& use) { return !use.visible && !(kind == Claim::Unique && use.given); };
  Use& wished = uses_[wish];
  const bool isAuthor = holder ? !holder->generated && holder->name == wish : kind == Claim::Authors;
  const bool mayHaveIt = isAuthor || !wished.authors || (inHelper_ && kind == Claim::Generated);
  if (isFree(wished) && mayHaveIt && !isReserved_(wish)) return take(wish, wished, holder);

  if (std::exchange(wished.suffixEpoch, epoch_) != epoch_) wished.nextSuffix = 1;
  std::string_view stem = wish.substr(0, kLongestStem);
  const bool endsInDigit = !stem.empty() && stem.back() >= '0' && stem.back() <= '9';
  if ((kind != Claim::Generated || endsInDigit) && !stem.ends_with('_')) stem = joined(stem, "_");
  for (;;) {
    std::string_view name = joined(stem, std::to_string(wished.nextSuffix++));
    if (isReserved_(name)) name = joined("u", name);  // it is the prefix that is reserved
    Use& use = uses_[name];
    if (isFree(use) && !use.authors) return take(name, use, holder);
  }
}

std::string_view Namer::take(std::string_view name, Use& use, const Symbol* holder) {
  use.holder = holder;
  use.visible = use.given = true;
  scope_.push_back(&use);
  return name;
}

std::string_view Namer::joined(std::string_view first, std::string_view second) {
  auto* text = static_cast<char*>(memory_.allocate(first.size() + second.size() + 1, 1));
  std::ranges::copy(second, std::ranges::copy(first, text).out);
  return {text, first.size() + second.size()};
}

}  // namespace refract
