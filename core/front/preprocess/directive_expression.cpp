#include "core/front/preprocess/directive_expression.h"

#include <charconv>

#include "core/front/preprocess/macro.h"

namespace refract::front {
namespace {

constexpr int kDeepest = 256;

// Higher binds tighter; 0 for a token that is no binary operator here.
int precedenceOf(TokenKind kind) {
  switch (kind) {
    using enum TokenKind;
    case BarBar: return 1;
    case AmpersandAmpersand: return 2;
    case Bar: return 3;
    case Caret: return 4;
    case Ampersand: return 5;
    case EqualEqual:
    case BangEqual: return 6;
    case Less:
    case Greater:
    case LessEqual:
    case GreaterEqual: return 7;
    case ShiftLeft:
    case ShiftRight: return 8;
    case Plus:
    case Minus: return 9;
    case Star:
    case Slash:
    case Percent: return 10;
    default: return 0;
  }
}

// In 64 bits, so that nothing overflows before the caller wraps it.
std::int64_t apply(TokenKind kind, std::int64_t left, std::int64_t right) {
  switch (kind) {
    using enum TokenKind;
    case BarBar: return left != 0 || right != 0;
    case AmpersandAmpersand: return left != 0 && right != 0;
    case Bar: return left | right;
    case Caret: return left ^ right;
    case Ampersand: return left & right;
    case EqualEqual: return left == right;
    case BangEqual: return left != right;
    case Less: return left < right;
    case Greater: return left > right;
    case LessEqual: return left <= right;
    case GreaterEqual: return left >= right;
    case ShiftLeft: return left << right;
    case ShiftRight: return left >> right;
    case Plus: return left + right;
    case Minus: return left - right;
    case Star: return left * right;
    case Slash: return left / right;
    default: return left % right;
  }
}

// `live` is false in an operand that `&&` or `||` skips: there only the syntax must be right.
class Evaluator {
public:
  using Result = std::optional<std::int32_t>;

  Evaluator(const Directive& directive, std::size_t& position, Preprocessing& state)
      : directive_(directive), position_(position), state_(state) {}

  Result expression(int weakest, bool live, int depth) {
    Result left = operand(live, depth);
    while (left && position_ < directive_.operands.size()) {
      const Token& op = directive_.operands[position_];
      const int precedence = precedenceOf(op.kind);
      if (precedence < weakest) break;
      ++position_;
      const bool decided = op.kind == (*left != 0 ? TokenKind::BarBar : TokenKind::AmpersandAmpersand);
      const Result right = expression(precedence + 1, live && !decided, depth + 1);
      if (!right) return right;
      if (live) left = combine(op, *left, *right);
    }
    return left;
  }

private:
  template <class... Args>
  Result fail(Span span, fmt::format_string<Args...> format, Args&&... args) {
    state_.derail(span, format, std::forward<Args>(args)...);
    return std::nullopt;
  }

  Result combine(const Token& op, std::int32_t left, std::int32_t right) {
    if ((op.kind == TokenKind::Slash || op.kind == TokenKind::Percent) && right == 0)
      return fail(op.span, "division by zero in #{}", directive_.name);
    if ((op.kind == TokenKind::ShiftLeft || op.kind == TokenKind::ShiftRight) && (right < 0 || right > 31))
      return fail(op.span, "cannot shift by {} bits; the range is 0 to 31", right);
    return static_cast<std::int32_t>(apply(op.kind, left, right));
  }

  Result operand(bool live, int depth) {
    if (position_ == directive_.operands.size())
      return fail(directive_.span.after(), "expected an integer expression in #{}", directive_.name);
    const Token& token = directive_.operands[position_++];
    if (depth > kDeepest) return fail(token.span, "this expression is nested more than {} deep", kDeepest);
    switch (token.kind) {
      using enum TokenKind;
      case Number: return literal(token);
      case Identifier: return live ? unknownName(token) : 0;
      case LeftParen: return parenthesized(token, live, depth + 1);
      case Plus:
      case Minus:
      case Tilde:
      case Bang: return unary(token.kind, operand(live, depth + 1));
      default: return fail(token.span, "expected an integer in #{}, not '{}'", directive_.name, token.text());
    }
  }

  static Result unary(TokenKind kind, Result value) {
    if (!value) return value;
    if (kind == TokenKind::Bang) return *value == 0;
    return kind == TokenKind::Tilde ? ~*value : static_cast<std::int32_t>(apply(kind, 0, *value));
  }

  Result parenthesized(const Token& open, bool live, int depth) {
    const Result value = expression(1, live, depth);
    if (!value || directive_.has(position_++, TokenKind::RightParen)) return value;
    state_.derail(directive_.spanAt(position_ - 1), "expected ')'").note(open.span, "to match this '('");
    return std::nullopt;
  }

  Result unknownName(const Token& name) {
    if (isDefined(*name.identifier, state_))
      return fail(name.span, "macro '{}' does not expand to an integer here", name.text());
    state_.derail(name.span, "'{}' is not a defined macro", name.text())
        .note({}, fmt::format("unlike C, GLSL ES does not read it as 0; 'defined({})' asks whether it is defined",
                              name.text()));
    return std::nullopt;
  }

  Result literal(const Token& token) {
    std::string_view digits = token.text();
    if (digits.ends_with('u') || digits.ends_with('U')) digits.remove_suffix(1);
    int base = digits.starts_with('0') ? 8 : 10;
    if (digits.starts_with("0x") || digits.starts_with("0X")) {
      base = 16;
      digits.remove_prefix(2);
    }
    std::uint32_t value = 0;
    const char* last = std::to_address(digits.end());
    const auto [end, error] = std::from_chars(std::to_address(digits.begin()), last, value, base);
    if (end != last || error == std::errc::invalid_argument)
      return fail(token.span, "#{} takes only integers, not '{}'", directive_.name, token.text());
    if (error != std::errc{}) return fail(token.span, "'{}' does not fit in 32 bits", token.text());
    return static_cast<std::int32_t>(value);
  }

  const Directive& directive_;
  std::size_t& position_;
  Preprocessing& state_;
};

}  // namespace

std::optional<std::int32_t> evaluateOperands(const Directive& directive, std::size_t& position, Preprocessing& state) {
  return Evaluator(directive, position, state).expression(1, true, 0);
}

}  // namespace refract::front
