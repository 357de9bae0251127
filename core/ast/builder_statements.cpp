#include "core/ast/builder.h"

namespace refract {
namespace {

bool isSequence(Stmt statement) { return statement->is<Block>() && statement->cast<Block>().spliced; }

Traits traitsOf(const Function& function) {
  Traits traits = function.returnType->isArray() ? Trait::ArrayReturn : Traits{};
  for (const Variable* parameter : function.parameters)
    if (parameter->type->holdsOpaque) traits |= Trait::OpaqueValue;
  return traits;
}

Precision orHigh(Precision precision) { return precision == Precision::None ? Precision::High : precision; }

}  // namespace

template <class N>
N* Builder::makeList(ListRef<Stmt> statements) {
  flattened_.clear();
  Traits own;
  const auto append = [&](Stmt statement) {
    const bool unreachable = !flattened_.empty() && isJump(flattened_.back()) && !statement->is<Case>();
    if (unreachable) own |= Trait::NoOp;
    flattened_.push_back(statement);
  };
  for (const Stmt statement : statements) {
    if (!statement) continue;
    if (!isSequence(statement)) {
      append(statement);
      continue;
    }
    for (const Stmt inner : statement->cast<Block>().statements()) append(inner);
  }
  return make<N>(flattened_, own);
}

const Block* Builder::block(ListRef<Stmt> statements) { return makeList<Block>(statements); }

Stmt Builder::sequence(ListRef<Stmt> statements) {
  auto* node = makeList<Block>(statements);
  node->spliced = true;
  return node->childCount == 1 ? node->statements()[0] : static_cast<Stmt>(node);
}

const Block* Builder::asBlock(Stmt statement) {
  if (statement && statement->is<Block>() && !isSequence(statement)) return &statement->cast<Block>();
  auto* node = makeList<Block>({statement});
  if (statement) node->span = statement->span;
  return node;
}

Stmt Builder::statement(Expr expression) {
  return make<ExpressionStatement>({expression}, expression->hasSideEffects() ? Traits{} : Trait::NoOp);
}

const Declarator* Builder::declarator(const Variable* variable, Expr initializer) {
  auto* node = make<Declarator>({initializer});
  node->variable = variable;
  const bool global = variable->storage == Storage::Global;
  if (!initializer && (global || variable->storage == Storage::Local)) node->traits |= Trait::Uninitialized;
  if (initializer && variable->type->isArray()) node->traits |= Trait::ArrayInitializer;
  if (initializer && global && !initializer->constant) node->traits |= Trait::GlobalInitializer;
  return node;
}

Stmt Builder::declaration(ListRef<const Declarator*> declarators) {
  if (declarators.empty()) return nullptr;
  return make<Declaration>(declarators, declarators.size() > 1 ? Trait::SeveralDeclarators : Traits{});
}

Stmt Builder::declare(const Variable* variable, Expr initializer) {
  return declaration({declarator(variable, initializer)});
}

Stmt Builder::declare(const Struct* structure) {
  auto* node = make<StructDeclaration>({});
  node->structure = structure;
  return node;
}

Stmt Builder::defaultPrecision(Precision precision, const Type* type) {
  auto* node = make<PrecisionStatement>({});
  node->precision = precision;
  node->type = type;
  return node;
}

Stmt Builder::requalify(Flags flags, Expr target) {
  auto* node = make<Requalification>({target});
  node->flags = flags;
  return node;
}

Stmt Builder::ifElse(Expr condition, Stmt then, Stmt otherwise) {
  if (otherwise && !otherwise->is<If>()) otherwise = asBlock(otherwise);
  return make<If>({condition, asBlock(then), otherwise}, otherwise ? Trait::Else : Traits{});
}

Stmt Builder::loop(LoopForm form, Stmt initializer, Expr condition, Expr step, Stmt body) {
  if (initializer && !initializer->is<Declaration>() && !initializer->is<ExpressionStatement>())
    return block({initializer, loop(form, nullptr, condition, step, body)});
  auto* node = make<Loop>({initializer, condition, step, asBlock(body)});
  node->form = form;
  return node;
}

Stmt Builder::switchOn(Expr selector, Stmt body) { return make<Switch>({selector, asBlock(body)}); }

Stmt Builder::caseLabel(Expr value) { return make<Case>({value}); }

Stmt Builder::jump(JumpKind kind) {
  auto* node = make<Jump>({}, kind == JumpKind::Discard ? Trait::Discard : Traits{});
  node->jump = kind;
  return node;
}

Stmt Builder::returnValue(Expr value) { return make<Return>({value}); }

Stmt Builder::prototype(const Function* function) {
  auto* node = make<Prototype>({}, traitsOf(*function));
  node->function = function;
  return node;
}

Stmt Builder::define(const Function* function, Stmt body) {
  auto* node = make<FunctionDefinition>({asBlock(body)}, traitsOf(*function));
  node->function = function;
  return node;
}

const Program* Builder::program(const ShaderInfo* info, ListRef<Stmt> items) {
  auto* node = makeList<Program>(items);
  node->info = info;
  node->symbolCount = tree_.symbolCount();
  return node;
}

Variable* Builder::variable(std::string_view name, const Type* type, Precision precision, Storage storage) {
  Variable* made = tree_.makeVariable(arena().copyText(name), type, orHigh(precision), storage);
  made->span = span_;
  made->generated = true;
  return made;
}

Function* Builder::function(std::string_view name, const Type* returnType, Precision precision,
                            ListRef<const Variable*> parameters) {
  Function* made = tree_.makeFunction(arena().copyText(name), returnType, orHigh(precision), parameters);
  made->span = span_;
  made->generated = true;
  return made;
}

const Node* Builder::rebuild(const Node& node, std::span<const Node* const> children) {
  const Span span = std::exchange(span_, node.span);
  const std::uint8_t origin = std::exchange(origin_, node.origin);
  const Node* remade = node.isExpression() ? remakeExpression(static_cast<const Expression&>(node), children)
                                           : remakeStatement(node, children);
  span_ = span;
  origin_ = origin;
  return remade;
}

const Node* Builder::remakeStatement(const Node& node, std::span<const Node* const> children) {
  const NodeList<Expression> expressions(children);
  const NodeList<Statement> statements(children);
  const auto list = [&]() -> ListRef<Stmt> {
    rebuiltStatements_.clear();
    for (const Stmt each : statements) rebuiltStatements_.push_back(each);
    return rebuiltStatements_;
  };
  switch (node.kind) {
    case NodeKind::Block: return node.cast<Block>().spliced ? sequence(list()) : block(list());
    case NodeKind::ExpressionStatement: return statement(expressions[0]);
    case NodeKind::Declarator: return declarator(node.cast<Declarator>().variable, expressions[0]);
    case NodeKind::Declaration: {
      const NodeList<Declarator> declarators(children);
      if (declarators.size() == 1) return declarators[0] ? declaration({declarators[0]}) : nullptr;
      std::vector<const Declarator*> kept = declarators.toVector();
      std::erase(kept, nullptr);
      return declaration(kept);
    }
    case NodeKind::Requalification: return requalify(node.cast<Requalification>().flags, expressions[0]);
    case NodeKind::If: return ifElse(expressions[0], statements[1], statements[2]);
    case NodeKind::Loop:
      return loop(node.cast<Loop>().form, statements[0], expressions[1], expressions[2], statements[3]);
    case NodeKind::Switch: return switchOn(expressions[0], statements[1]);
    case NodeKind::Case: return caseLabel(expressions[0]);
    case NodeKind::Return: return returnValue(expressions[0]);
    case NodeKind::FunctionDefinition: return define(node.cast<FunctionDefinition>().function, statements[0]);
    case NodeKind::Program: return program(node.cast<Program>().info, list());
    default: return &node;
  }
}

}  // namespace refract
