#include <ranges>

#include "core/front/parse/grammar.h"

namespace refract::front {

using enum TokenKind;

Stmt Grammar::withPending(std::size_t firstPending, Stmt statement) {
  std::vector<Stmt>& pending = context_.pending;
  if (pending.size() == firstPending) return statement;
  pending.push_back(statement);
  const Stmt all = b_.sequence(std::span(pending).subspan(firstPending));
  pending.resize(firstPending);
  return all;
}

Stmt Grammar::statement() {
  const Token& first = tokens_.peek();
  const std::size_t firstPending = context_.pending.size();
  Stmt made = nullptr;
  context_.beginStatement();
  {
    const Nesting nesting(*this);
    const Keyword keyword = keywordOf(first);
    if (tokens_.sees(LeftBrace)) {
      context_.scopes.enter();
      made = block();
      context_.scopes.leave();
    } else {
      made = keyword >= Keyword::If && keyword <= Keyword::Return ? keywordStatement(keyword) : simpleStatement();
    }
  }
  tokens_.recoverAfterStatement(first);
  context_.beginStatement();
  return withPending(firstPending, made);
}

Stmt Grammar::keywordStatement(Keyword keyword) {
  const Token& first = tokens_.peek();
  switch (keyword) {
    case Keyword::If: return ifStatement();
    case Keyword::For:
    case Keyword::While: return loop();
    case Keyword::Do: return doWhile();
    case Keyword::Switch: return switchStatement();
    case Keyword::Case:
    case Keyword::Default: return caseLabel();
    case Keyword::Break: return jump(JumpKind::Break);
    case Keyword::Continue: return jump(JumpKind::Continue);
    case Keyword::Discard: return jump(JumpKind::Discard);
    case Keyword::Return: {
      tokens_.next();
      const Expr value = tokens_.sees(Semicolon) || tokens_.sees(RightBrace) ? nullptr : expression();
      tokens_.expect(Semicolon);
      from(first);
      return checkReturn(context_, value);
    }
    default: context_.error(tokens_.next().span, "this 'else' belongs to no 'if'"); return nullptr;
  }
}

Stmt Grammar::simpleStatement() {
  const Token& first = tokens_.peek();
  if (tokens_.accept(Semicolon)) return nullptr;
  if (seesDeclaration()) return declaration();
  const Expr value = expression();
  tokens_.expect(Semicolon);
  return from(first).statement(value);
}

const Block* Grammar::block() {
  const Token& open = tokens_.peek();
  const std::size_t firstStatement = statements_.size();
  tokens_.expect(LeftBrace);
  while (!tokens_.sees(RightBrace) && !tokens_.sees(End) && !functionCutShort_ && !context_.gaveUp()) {
    if (seesFunctionDefinition()) {
      context_.error(tokens_.peek(1).span, "a function cannot be defined inside another; is a '}}' missing?")
          .note(open.span, "this '{' is still open");
      functionCutShort_ = true;
      break;
    }
    const Stmt made = statement();
    statements_.push_back(made);
  }
  if (!functionCutShort_ && !tokens_.accept(RightBrace) && !tokens_.failed()) {
    context_.error(tokens_.spanFrom(tokens_.peek()), "expected '}}' before the end of the file")
        .note(open.span, "to close this '{'");
    functionCutShort_ = true;
  }
  const Block* made = from(open).block(std::span(statements_).subspan(firstStatement));
  statements_.resize(firstStatement);
  return made;
}

// What a condition or loop controls. The braces of a loop's body share the scope of its header.
Stmt Grammar::body(bool ownScope) {
  if (tokens_.failed()) return nullptr;
  if (ownScope) context_.scopes.enter();
  const Nesting nesting(*this);
  const Stmt made = tokens_.sees(LeftBrace) ? block() : statement();
  if (ownScope) context_.scopes.leave();
  return made;
}

Expr Grammar::parenthesized() {
  const Token& open = tokens_.peek();
  tokens_.expect(LeftParen);
  Expr inner = expression();
  tokens_.expect(RightParen);
  if (tokens_.failed()) inner = from(open).invalid({inner});
  tokens_.recoverAfterParenthesis(open);
  return inner;
}

// A chain of `else if` is read in a loop, as generated code makes it thousands long.
Stmt Grammar::ifStatement() {
  struct Branch {
    const Token* first;
    Expr condition;
    Stmt then;
  };
  std::vector<Branch> earlier;
  Branch branch{};
  Stmt otherwise = nullptr;
  while (true) {
    branch.first = &tokens_.next();
    branch.condition = checkCondition(context_, parenthesized());
    branch.then = body(true);
    if (!tokens_.accept(Keyword::Else)) break;
    if (!tokens_.sees(Keyword::If)) {
      otherwise = body(true);
      break;
    }
    earlier.push_back(branch);
  }
  Stmt made = from(*branch.first).ifElse(branch.condition, branch.then, otherwise);
  for (const Branch& each : std::views::reverse(earlier))
    made = from(*each.first).ifElse(each.condition, each.then, made);
  return made;
}

// For a condition that declares a variable, gives null, and in `declared` the statements that do its work.
Expr Grammar::loopCondition(Stmt& declared) {
  if (!seesDeclaration()) return checkCondition(context_, expression());
  const Token& first = tokens_.peek();
  const WrittenType written = type(qualifiers());
  const WrittenDeclarator name = declarator(written, "a variable");
  if (!tokens_.accept(Equal)) tokens_.failExpecting("'=' and the condition's value");
  const Expr value = assignment();
  if (!name.name) return value;
  from(first);
  const Declarator* variable = declareVariable(context_, written, checkStorage(context_, written.qualifiers),
                                               checkPrecision(context_, written), name, value);
  const Expr condition = checkCondition(context_, checkName(context_, *name.name));
  const Stmt exit = b_.ifElse(isBroken(condition) ? condition : b_.logicalNot(condition), b_.jump(JumpKind::Break));
  declared = b_.sequence({b_.declaration({variable}), exit});
  return nullptr;
}

Stmt Grammar::loop() {
  const Token& first = tokens_.next();
  const bool isFor = keywordOf(first) == Keyword::For;
  const Token& open = tokens_.peek();
  context_.scopes.enter();
  tokens_.expect(LeftParen);
  Stmt initializer = nullptr;
  Stmt declared = nullptr;
  Expr condition = nullptr;
  Expr step = nullptr;
  if (isFor) {
    const std::size_t firstPending = context_.pending.size();
    const Stmt written = simpleStatement();
    initializer = withPending(firstPending, written);
    if (!tokens_.sees(Semicolon)) condition = loopCondition(declared);
    tokens_.expect(Semicolon);
    if (!tokens_.sees(RightParen)) step = expression();
  } else {
    condition = loopCondition(declared);
  }
  tokens_.expect(RightParen);
  if (tokens_.failed()) {
    std::vector<Expr> parts{condition, std::exchange(step, nullptr)};
    std::erase(parts, nullptr);
    condition = from(open).invalid(parts);
  }
  tokens_.recoverAfterParenthesis(open);

  ++loops_;
  Stmt inner = body(false);
  --loops_;
  context_.scopes.leave();
  from(first);
  if (declared) {
    // The step may use the variable, so it has to outlive the body.
    const auto parts = declared->cast<Block>().statements();
    const Declarator& variable = *parts[0]->cast<Declaration>().declarators()[0];
    if (step && variable.variable->type == kBool && !isBroken(variable.initializer())) {
      initializer = b_.sequence({initializer, b_.declare(variable.variable)});
      condition = b_.assign(b_.ref(variable.variable), variable.initializer());
    } else {
      inner = b_.block({declared, inner});
      condition = b_.literal(true);
    }
  }
  return b_.loop(isFor ? LoopForm::For : LoopForm::While, initializer, condition, step, inner);
}

Stmt Grammar::doWhile() {
  const Token& first = tokens_.next();
  ++loops_;
  const Stmt inner = body(true);
  --loops_;
  if (!tokens_.accept(Keyword::While)) tokens_.failExpecting("'while'");
  const Expr condition = checkCondition(context_, parenthesized());
  tokens_.expect(Semicolon);
  return from(first).loop(LoopForm::DoWhile, nullptr, condition, nullptr, inner);
}

Stmt Grammar::switchStatement() {
  const Token& first = tokens_.next();
  if (!context_.requireWord(since(300), first)) {
    tokens_.fail();
    return nullptr;
  }
  const Expr selector = parenthesized();
  const std::uint32_t outerLabels = std::exchange(labelNesting_, nesting_ + 1);
  ++switches_;
  context_.scopes.enter();
  const Block* labelled = block();
  context_.scopes.leave();
  --switches_;
  labelNesting_ = outerLabels;
  from(first);
  return checkSwitch(context_, selector, labelled);
}

Stmt Grammar::caseLabel() {
  const Token& first = tokens_.next();
  const Expr value = keywordOf(first) == Keyword::Case ? expression() : nullptr;
  tokens_.expect(Colon);
  const Span span = tokens_.spanFrom(first);
  if (switches_ == 0 || nesting_ != labelNesting_) {
    context_.error(span, "a case label must stand directly in the braces of a switch");
    return nullptr;
  }
  if (tokens_.sees(RightBrace))
    context_.error(span, "the last label of a switch needs a statement").fix("add 'break;'", span.after(), " break;");
  return b_.at(span).caseLabel(value);
}

Stmt Grammar::jump(JumpKind kind) {
  const Token& first = tokens_.next();
  if (kind == JumpKind::Discard) context_.requireWord(Availability{}.in(Stage::Fragment), first);
  if (kind == JumpKind::Continue && loops_ == 0) context_.error(first.span, "'continue' must be inside a loop");
  if (kind == JumpKind::Break && loops_ + switches_ == 0)
    context_.error(first.span, "'break' must be inside a loop or a switch");
  tokens_.expect(Semicolon);
  return from(first).jump(kind);
}

}  // namespace refract::front
