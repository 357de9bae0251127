#include <ranges>

#include "core/front/parse/grammar.h"

namespace refract::front {
namespace {

using enum TokenKind;

BinaryOp operatorAfter(TokenKind first, TokenKind kind) {
  return static_cast<BinaryOp>(static_cast<int>(kind) - static_cast<int>(first));
}

std::optional<UnaryOp> prefixOperator(TokenKind kind) {
  switch (kind) {
    case Plus: return UnaryOp::Plus;
    case Minus: return UnaryOp::Negate;
    case Bang: return UnaryOp::Not;
    case Tilde: return UnaryOp::Complement;
    case PlusPlus: return UnaryOp::PreIncrement;
    case MinusMinus: return UnaryOp::PreDecrement;
    default: return std::nullopt;
  }
}

}  // namespace

Expr Grammar::expression() {
  const Token& first = tokens_.peek();
  Expr left = assignment();
  while (tokens_.sees(Comma)) {
    const Span comma = tokens_.next().span;
    const Expr right = assignment();
    from(first);
    left = checkBinary(context_, BinaryOp::Comma, comma, left, right);
  }
  return left;
}

Expr Grammar::assignment() {
  const Nesting nesting(*this);
  const Token& first = tokens_.peek();
  return assignmentTo(first, conditional());
}

Expr Grammar::assignmentTo(const Token& first, Expr target) {
  const TokenKind kind = tokens_.peek().kind;
  if (kind < PlusEqual || kind > Equal) return target;
  const Span op = tokens_.next().span;
  const Expr value = assignment();
  from(first);
  return checkAssign(context_, kind == Equal ? std::nullopt : std::optional(operatorAfter(PlusEqual, kind)), op, target,
                     value);
}

// A chain `a ? b : c ? d : ...` is read in a loop, as generated code makes it thousands long.
Expr Grammar::conditional() {
  struct Link {
    const Token* first;
    Expr condition;
    Expr whenTrue;
  };
  const Token* first = &tokens_.peek();
  Expr last = binary(Precedence::Or);
  if (!tokens_.sees(Question)) return last;

  std::vector<Link> chain;
  while (tokens_.accept(Question)) {
    chain.push_back({first, last, expression()});
    tokens_.expect(Colon);
    first = &tokens_.peek();
    last = binary(Precedence::Or);
  }
  last = assignmentTo(*first, last);
  for (const Link& link : std::views::reverse(chain)) {
    from(*link.first);
    last = checkConditional(context_, link.condition, link.whenTrue, last);
  }
  return last;
}

Expr Grammar::binary(Precedence loosest) {
  const Token& first = tokens_.peek();
  Expr left = unary();
  for (TokenKind kind = tokens_.peek().kind; kind >= Plus && kind <= BarBar; kind = tokens_.peek().kind) {
    const BinaryOp op = operatorAfter(Plus, kind);
    const Precedence precedence = precedenceOf(op);
    if (precedence < loosest) break;
    const Span opSpan = tokens_.next().span;
    const Expr right = binary(static_cast<Precedence>(static_cast<int>(precedence) + 1));
    from(first);
    left = checkBinary(context_, op, opSpan, left, right);
  }
  return left;
}

Expr Grammar::unary() {
  const auto op = prefixOperator(tokens_.peek().kind);
  if (!op) return postfix();
  const Token& first = tokens_.next();
  const Nesting nesting(*this);
  const Expr operand = unary();
  from(first);
  return checkUnary(context_, *op, first.span, operand);
}

Expr Grammar::postfix() {
  const Token& first = tokens_.peek();
  for (Expr base = primary();;) {
    if (tokens_.accept(Dot)) {
      base = member(first, base);
    } else if (tokens_.accept(LeftBracket)) {
      const Expr index = expression();
      tokens_.expect(RightBracket);
      from(first);
      base = checkIndex(context_, base, index);
    } else if (tokens_.sees(PlusPlus) || tokens_.sees(MinusMinus)) {
      const Token& op = tokens_.next();
      from(first);
      base = checkUnary(context_, op.kind == PlusPlus ? UnaryOp::PostIncrement : UnaryOp::PostDecrement, op.span, base);
    } else {
      return base;
    }
  }
}

Expr Grammar::member(const Token& first, Expr base) {
  if (!tokens_.sees(TokenKind::Identifier)) {
    tokens_.failExpecting("the name of a member");
    return from(first).invalid({base});
  }
  const Token& name = tokens_.next();
  if (name.text() == "length" && tokens_.accept(LeftParen)) {
    tokens_.expect(RightParen);
    from(first);
    return checkLength(context_, base);
  }
  from(first);
  return checkMember(context_, base, name);
}

Expr Grammar::primary() {
  const Token& first = tokens_.peek();
  if (first.kind == TokenKind::Identifier) return word();
  if (first.kind == Number) {
    b_.at(first.span);
    return checkNumber(context_, tokens_.next());
  }
  if (tokens_.accept(LeftParen)) {
    const Expr inner = expression();
    tokens_.expect(RightParen);
    return inner;
  }
  if (first.kind == LeftBrace) {
    context_.error(first.span, "GLSL ES has no lists in braces; use a constructor, as in 'float[](1.0, 2.0)'");
    tokens_.fail();
  }
  tokens_.failExpecting("an expression");
  return from(tokens_.peek()).invalid();
}

Expr Grammar::word() {
  const Token& first = tokens_.peek();
  const Keyword keyword = keywordOf(first);
  b_.at(first.span);
  if (const Type* named = namedType(first);
      named && (keyword == Keyword::Type || tokens_.peek(1).kind == LeftParen || tokens_.peek(1).kind == LeftBracket))
    return call(first, type({}).type);
  switch (keyword) {
    case Keyword::None:
      tokens_.next();
      return tokens_.sees(LeftParen) ? call(first, nullptr) : checkName(context_, first);
    case Keyword::True:
    case Keyword::False: tokens_.next(); return b_.literal(keyword == Keyword::True);
    case Keyword::YuvStandard: {
      const int full = tokens_.next().text() == "itu_601_full_range" ? 1 : 0;
      return b_.literal(kYuvStandard, Value::of(first.text() == "itu_709" ? 2 : full));
    }
    default: tokens_.failExpecting("an expression"); return b_.invalid();
  }
}

Expr Grammar::call(const Token& first, const Type* constructed) {
  const std::size_t firstArgument = arguments_.size();
  if (constructed && tokens_.sees(RightParen)) {
    context_.error(first.span, "GLSL has no casts; write '{}(value)'", first.text());
    tokens_.fail();
  }
  tokens_.expect(LeftParen);
  if (namedType(tokens_.peek()) == kVoid && tokens_.peek(1).kind == RightParen) tokens_.next();
  if (!tokens_.sees(RightParen)) {
    do {
      const Expr argument = assignment();
      arguments_.push_back(argument);
    } while (tokens_.accept(Comma));
  }
  tokens_.expect(RightParen);

  from(first);
  const std::span<const Expr> arguments = std::span(arguments_).subspan(firstArgument);
  const Expr made =
      constructed ? checkConstructor(context_, constructed, arguments) : checkCall(context_, first, arguments);
  arguments_.resize(firstArgument);
  return made;
}

}  // namespace refract::front
