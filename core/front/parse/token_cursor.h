#pragma once

#include "core/front/rules/context.h"

namespace refract::front {

inline Keyword keywordOf(const Token& token) {
  return token.kind == TokenKind::Identifier ? token.identifier->meaning->keyword : Keyword::None;
}

// Walks the tokens. After a syntax error it shows only End, so that every rule under way runs out by itself with what
// it has, until one of them says where to go on.
class TokenCursor {
public:
  explicit TokenCursor(Context& context)
      : context_(context), at_(context.source.tokens.data()), last_(at_), end_(&context.source.tokens.back()) {}

  const Token& peek() const { return *at_; }
  const Token& peek(std::ptrdiff_t ahead) const { return end_ - at_ > ahead ? at_[ahead] : *end_; }
  bool sees(TokenKind kind) const { return at_->kind == kind; }
  bool sees(Keyword keyword) const { return keywordOf(*at_) == keyword; }
  const Token& next() {
    if (at_ == end_) return *end_;
    last_ = at_;
    return *at_++;
  }
  template <class Kind>
  bool accept(Kind kind) {
    if (!sees(kind)) return false;
    next();
    return true;
  }
  // From that token to the last one taken.
  Span spanFrom(const Token& first) const {
    return first.kind == TokenKind::End ? last_->span.after() : join(first.span, last_->span);
  }

  void expect(TokenKind kind) {
    if (!accept(kind)) reportMissing(kind);
  }
  // Null after an error.
  const Token* expectName(std::string_view of);
  void failExpecting(std::string_view what);
  // Starts the recovery from an error that has been reported.
  void fail();
  // Skips the rest of the shader.
  void abandon() { resumeAt(end_); }
  bool failed() const { return failedAt_ != nullptr; }

  // Each of these goes on after a failure, and does nothing if there was none.
  // After the `)` that matches `open`; if there is none in sight, the failure stands.
  void recoverAfterParenthesis(const Token& open);
  // After the `;` or the braces that end the statement that began at `first`.
  void recoverAfterStatement(const Token& first);

  // The next `}` that closes nothing opened from here on; null if there is none.
  const Token* unmatchedBrace() const;
  // Reports and skips what stands outside functions and is no declaration.
  void skipStrayCode();

  // How far ahead the token after the brackets or parentheses that open there lies.
  std::ptrdiff_t pastGroup(std::ptrdiff_t ahead) const;

private:
  void reportMissing(TokenKind kind);
  void resumeAt(const Token* token);

  Context& context_;
  const Token* at_;
  const Token* last_;
  const Token* end_;
  const Token* failedAt_ = nullptr;
};

}  // namespace refract::front
