#include "core/ast/verifier.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/ast/verifier_facts.h"
#include "core/base/stack.h"

namespace refract {
namespace {

bool isWritable(Expr place) {
  const Variable* root = rootVariable(place);
  if (!root || root->qualifiers.flags.has(Flag::ConstParameter)) return false;
  using enum Storage;
  return !EnumSet<Storage>{Constant, Input, Uniform, Driver}.has(root->storage);
}

bool isIndexType(const Type* type) { return type == kInt || type == kUint; }

bool argumentsFit(const Construct& construct) {
  const Type* type = construct.type;
  const auto arguments = construct.arguments();
  if (type->isStruct())
    return std::ranges::equal(arguments, type->structure->fields, {}, &Expression::type, &Field::type);
  if (type->isArray())
    return arguments.size() == type->length &&
           std::ranges::all_of(arguments, [type](Expr argument) { return argument->type == type->element; });
  std::uint32_t given = 0;
  for (const Expr argument : arguments) {
    if (!argument->type->isBasic() || given >= type->components) return false;
    given += argument->type->components;
  }
  const bool fills = arguments.size() == 1 && (given == 1 || (type->isMatrix() && arguments[0]->type->isMatrix()));
  return type->isBasic() && (fills || given >= type->components);
}

bool argumentsFit(const BuiltinCall& call) {
  std::vector<const Type*> types;
  for (const Expr argument : call.arguments()) types.push_back(argument->type);
  const auto signature = match(*call.overload, types);
  return signature && signature->result == call.type;
}

bool operandsFit(const Expression& node) {
  switch (node.kind) {
    case NodeKind::Literal: return node.constant != nullptr;
    case NodeKind::VariableRef: return node.type == node.cast<VariableRef>().variable->type;
    case NodeKind::Unary: return node.type == resultType(node.cast<Unary>().op, node.cast<Unary>().operand()->type);
    case NodeKind::Binary: {
      const auto& binary = node.cast<Binary>();
      return node.type == resultType(binary.op, binary.left()->type, binary.right()->type);
    }
    case NodeKind::Assign: {
      const auto& assign = node.cast<Assign>();
      const Type* value = assign.value()->type;
      return !node.type->holdsOpaque && node.type == (assign.op ? resultType(*assign.op, node.type, value) : value);
    }
    case NodeKind::Conditional:
      return node.cast<Conditional>().condition()->type == kBool &&
             node.cast<Conditional>().whenFalse()->type == node.type;
    case NodeKind::Index: {
      const Type* base = node.cast<Index>().base()->type;
      return (base->isArray() || base->isVector() || base->isMatrix()) && isIndexType(node.cast<Index>().index()->type);
    }
    case NodeKind::FieldAccess: return node.cast<FieldAccess>().base()->type->isStruct();
    case NodeKind::Swizzle: {
      const auto& swizzle = node.cast<Swizzle>();
      return swizzle.base()->type->isVector() && std::ranges::max(swizzle.components()) < swizzle.base()->type->rows;
    }
    case NodeKind::Construct: return argumentsFit(node.cast<Construct>());
    case NodeKind::Call:
      return std::ranges::equal(node.cast<Call>().arguments(), node.cast<Call>().function->parameters, {},
                                &Expression::type, &Variable::type);
    case NodeKind::BuiltinCall: return argumentsFit(node.cast<BuiltinCall>());
    case NodeKind::ArrayLength: return true;
    default: return false;
  }
}

class Verifier {
public:
  Verifier(const Program& program, std::vector<Violation>& violations)
      : violations_(violations), visible_(program.symbolCount), defined_(program.symbolCount) {
    for (const Stmt item : program.items()) {
      const auto* definition = item->as<FunctionDefinition>();
      if (!definition || !isNumbered(*definition->function, *item)) continue;
      expect(!defined_[definition->function->id], *item, "is defined twice", definition->function->name);
      defined_[definition->function->id] = true;
    }
    expect(program.main() != nullptr, program, "is missing", "main");
    for (const Stmt item : program.items()) statement(*item, program);
  }

private:
  void expect(bool holds, const Node& node, std::string_view fault, std::string_view name = {}) {
    if (holds) return;
    violations_.push_back({node.span, name.empty() ? std::string(fault) : fmt::format("'{}' {}", name, fault)});
  }

  bool isNumbered(const Symbol& symbol, const Node& node) {
    expect(symbol.id < visible_.size(), node, "is newer than its program", symbol.name);
    return symbol.id < visible_.size();
  }

  void declare(const Symbol& symbol, const Node& node) {
    if (!isNumbered(symbol, node)) return;
    expect(!visible_[symbol.id], node, "is declared again in its own scope", symbol.name);
    visible_[symbol.id] = true;
    scope_.push_back(symbol.id);
  }

  void use(const Symbol& symbol, const Node& node) {
    if (isNumbered(symbol, node)) expect(visible_[symbol.id], node, "is used where it is not declared", symbol.name);
  }

  void useType(const Type* type, const Node& node) {
    const Struct* structure = type->innermost()->structure;
    if (structure && structure->isBlock)
      for (const Field& field : structure->fields) useType(field.type, node);
    else if (structure && !structure->name.starts_with("gl_"))
      use(*structure, node);
  }

  void declareVariable(const Variable& variable, const Node& node) {
    useType(variable.type, node);
    expect(!variable.type->takesPrecision() || variable.precision != Precision::None, node, "has no precision",
           variable.name);
    declare(variable, node);
  }

  void expression(Expr node) {
    if (!node) return;
    const bool fits = operandsFit(*node);
    expect(fits, *node, "an expression's operands do not fit it");
    if (const auto* reference = node->as<VariableRef>(); reference && !reference->variable->isBuiltin())
      use(*reference->variable, *node);
    if (node->is<Construct>() || node->is<Literal>()) useType(node->type, *node);
    if (const auto* call = node->as<Call>(); call && isNumbered(*call->function, *node)) {
      use(*call->function, *node);
      expect(defined_[call->function->id], *node, "is called but never defined", call->function->name);
    }
    const NodeList<Expression> operands(node->children());
    for (std::size_t i = 0; i < operands.size(); ++i) {
      expression(operands[i]);
      if (fits && writesChild(*node, i)) expect(isWritable(operands[i]), *node, "what is written cannot be");
    }
  }

  void declarator(const Declarator& node) {
    const Variable& variable = *node.variable;
    const Expr value = node.initializer();
    expression(value);
    expect(!value || value->type == variable.type, node, "has an initialiser of another type", variable.name);
    expect(variable.storage != Storage::Constant || (value && value->constant), node, "has no constant value",
           variable.name);
    const bool suitsPlace = variable.storage == Storage::Constant ||
                            (!variable.isParameter() && (variable.storage == Storage::Local) == (function_ != nullptr));
    expect(suitsPlace, node, "has the wrong storage for its place", variable.name);
    declareVariable(variable, node);
  }

  void signature(const Function& function, const Node& node) {
    useType(function.returnType, node);
    for (const Variable* parameter : function.parameters) {
      useType(parameter->type, node);
      expect(parameter->isParameter(), node, "is no parameter", parameter->name);
    }
    if (isNumbered(function, node)) visible_[function.id] = true;
  }

  void checkPlace(const Statement& node, const Node& parent) {
    using enum NodeKind;
    const bool onlyGlobal = node.kind == FunctionDefinition || node.kind == Prototype;
    const bool anywhere = node.kind >= Declaration && node.kind <= Requalification;
    expect(anywhere || onlyGlobal == (parent.kind == Program), node, "a statement is out of place");
    if (const auto* jump = node.as<refract::Jump>(); jump && jump->jump != JumpKind::Discard)
      expect(loops_ > 0 || (jump->jump == JumpKind::Break && switch_), node, "a jump has no target");
    if (const auto* label = node.as<refract::Case>()) {
      expect(switch_ && switch_->body() == &parent, node, "a label is not directly in a switch");
      expect(!label->value() || label->value()->constant, node, "a label is not constant");
    }
  }

  void checkTypes(const Statement& node) {
    const auto expectCondition = [&](Expr test) {
      expect(!test || test->type == kBool, node, "a condition is no bool");
    };
    if (const auto* branch = node.as<If>()) expectCondition(branch->condition());
    if (const auto* loop = node.as<Loop>()) {
      expectCondition(loop->condition());
      expect(loop->form == LoopForm::For || (loop->condition() && !loop->initializer() && !loop->step()), node,
             "a loop's header does not fit its form");
    }
    if (const auto* choice = node.as<Switch>()) {
      const auto body = choice->body()->statements();
      expect(isIndexType(choice->selector()->type), node, "a switch is not on an integer");
      expect(body.empty() || body[0]->is<Case>(), node, "a switch does not start with a label");
    }
    if (const auto* exit = node.as<Return>(); exit && function_)
      expect((exit->value() ? exit->value()->type : kVoid) == function_->returnType, node, "returns the wrong type",
             function_->name);
    if (const auto* block = node.as<Block>()) expect(!block->spliced, node, "a sequence has not dissolved");
  }

  void statement(const Statement& node, const Node& parent) {
    checkPlace(node, parent);
    checkTypes(node);
    if (const auto* declaration = node.as<Declaration>()) {
      for (const Declarator* each : declaration->declarators()) declarator(*each);
    } else if (const auto* type = node.as<StructDeclaration>()) {
      for (const Field& field : type->structure->fields) useType(field.type, node);
      declare(*type->structure, node);
    } else if (const auto* prototype = node.as<Prototype>()) {
      signature(*prototype->function, node);
    } else {
      inScopeOfItsOwn(node);
    }
  }

  void inScopeOfItsOwn(const Statement& node) {
    const std::size_t outerScope = scope_.size();
    const Switch* outerSwitch = switch_;
    if (const auto* definition = node.as<FunctionDefinition>()) {
      function_ = definition->function;
      signature(*function_, node);
      for (const Variable* parameter : function_->parameters) declareVariable(*parameter, node);
    }
    if (node.is<Switch>()) switch_ = &node.cast<Switch>();
    if (node.is<Loop>()) ++loops_;
    for (const Node* child : node.children()) {
      if (child && child->isExpression())
        expression(static_cast<Expr>(child));
      else if (child)
        statement(*static_cast<Stmt>(child), node);
    }
    if (node.is<Loop>()) --loops_;
    if (node.is<FunctionDefinition>()) function_ = nullptr;
    switch_ = outerSwitch;
    for (; scope_.size() > outerScope; scope_.pop_back()) visible_[scope_.back()] = false;
  }

  std::vector<Violation>& violations_;
  std::vector<bool> visible_;  // by symbol id, like the next
  std::vector<bool> defined_;
  std::vector<std::uint32_t> scope_;
  const Function* function_ = nullptr;
  const Switch* switch_ = nullptr;
  int loops_ = 0;
};

}  // namespace

std::vector<Violation> verify(const Program& program, Facts facts) {
  std::vector<Violation> violations;
  onStackFor(program.depth, [&] {
    const Verifier wellFormed(program, violations);
    if (violations.empty()) verifyFacts(program, facts, violations);
  });
  return violations;
}

}  // namespace refract
