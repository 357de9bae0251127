#include "core/front/parse/token_cursor.h"

namespace refract::front {
namespace {

using enum TokenKind;

std::string_view spellingOf(TokenKind kind) {
  switch (kind) {
    case Semicolon: return ";";
    case Colon: return ":";
    case LeftParen: return "(";
    case RightParen: return ")";
    case RightBracket: return "]";
    case LeftBrace: return "{";
    default: return "}";
  }
}

std::string describe(const Token& token) {
  return token.kind == End ? "the end of the file" : fmt::format("'{}'", token.text());
}

bool isBrace(TokenKind kind) { return kind == LeftBrace || kind == RightBrace; }

}  // namespace

void TokenCursor::fail() {
  if (failed()) return;
  failedAt_ = std::exchange(at_, end_);
  context_.setMuted(true);
}

void TokenCursor::failExpecting(std::string_view what) {
  context_.retractStatementErrors();
  if (sees(Keyword::Reserved))
    context_.error(at_->span, "'{}' is a reserved word", at_->text());
  else if (sees(End))
    context_.error(last_->span.after(), "expected {} before the end of the file", what);
  else
    context_.error(at_->span, "expected {}, but found {}", what, describe(*at_));
  fail();
}

void TokenCursor::reportMissing(TokenKind kind) {
  const std::string_view spelling = spellingOf(kind);
  // Where it is plain that the token was only forgotten, reading goes on as if it were there.
  const bool closes = kind == RightParen || kind == RightBracket;
  const bool onNewLine = at_->startsLine && (sees(TokenKind::Identifier) || sees(PlusPlus) || sees(MinusMinus));
  bool forgotten = closes && (sees(Semicolon) || sees(LeftBrace));
  if (kind == Semicolon) forgotten = onNewLine || sees(RightBrace) || sees(End);
  if (kind == LeftBrace) forgotten = context_.function && onNewLine && unmatchedBrace();
  if (!forgotten) {
    failExpecting(fmt::format("'{}'", spelling));
    return;
  }
  if (closes) context_.retractStatementErrors();
  context_.error(last_->span.after(), "expected '{}'", spelling)
      .fix(fmt::format("insert '{}'", spelling), last_->span.after(), std::string(spelling));
  // Where in the statement it belonged is anybody's guess, so the rest cannot be judged.
  if (closes && sees(Semicolon)) fail();
}

const Token* TokenCursor::expectName(std::string_view of) {
  if (!sees(TokenKind::Identifier)) {
    failExpecting(fmt::format("the name of {}", of));
    return nullptr;
  }
  if (sees(Keyword::None)) return &next();
  const Word& word = *at_->identifier->meaning->word;
  const bool keyword = context_.info.has(word.availability);
  context_.error(at_->span, "'{}' is a {}, so it cannot be the name of {}", word.text,
                 keyword ? "keyword" : "reserved word", of);
  // Its later uses mean this declaration. A word in everyday use has to stay what it is.
  if (keyword && (!isQualifier(word.keyword) || word.availability.firstVersion == 100)) {
    fail();
    return nullptr;
  }
  at_->identifier->meaning->keyword = Keyword::None;
  return &next();
}

void TokenCursor::resumeAt(const Token* token) {
  for (const Token* skipped = failed() ? failedAt_ : at_; skipped < token; ++skipped)
    if (skipped->kind == TokenKind::Identifier) skipped->identifier->meaning->perhapsDeclared = true;
  failedAt_ = nullptr;
  // At the end of the file everything open is unfinished, and the error has been told.
  context_.setMuted(token == end_);
  at_ = token;
  last_ = token - (token > context_.source.tokens.data() ? 1 : 0);
}

void TokenCursor::recoverAfterParenthesis(const Token& open) {
  if (!failed() || open.kind != LeftParen) return;
  int depth = 0;
  for (const Token* token = &open; token != end_ && token->kind != RightBrace; ++token) {
    if (token->kind == LeftParen) ++depth;
    const bool closed = token->kind == RightParen && --depth <= 0 && token >= failedAt_;
    if (closed || (token->kind == LeftBrace && token >= failedAt_)) {
      resumeAt(token + (closed ? 1 : 0));
      return;
    }
  }
}

void TokenCursor::recoverAfterStatement(const Token& first) {
  if (!failed()) return;
  int depth = 0;
  const Token* token = failedAt_;
  for (; token != end_; ++token) {
    if (token->kind == LeftBrace) ++depth;
    if (token->kind == RightBrace && depth == 0) break;
    const bool closed =
        token->kind == RightBrace && --depth == 0 && token[1].kind != Semicolon && token[1].kind != Comma;
    if ((closed || (token->kind == Semicolon && depth == 0)) && keywordOf(token[1]) != Keyword::Else) {
      ++token;
      break;
    }
  }
  const bool stuck = token == &first && token != end_ && context_.scopes.isGlobal();
  resumeAt(token + (stuck ? 1 : 0));
}

const Token* TokenCursor::unmatchedBrace() const {
  int depth = 0;
  for (const Token* token = at_; token != end_; ++token) {
    if (isBrace(token->kind)) depth += token->kind == LeftBrace ? 1 : -1;
    if (depth < 0) return token;
  }
  return nullptr;
}

void TokenCursor::skipStrayCode() {
  const Token& first = *at_;
  const Token* unmatched = unmatchedBrace();
  if (!unmatched) {
    failExpecting("a declaration");
    recoverAfterStatement(first);
    return;
  }
  // A brace too many or too few has cut a function short. After an error, that is most likely the error's doing.
  if (!context_.hasErrors()) {
    Diagnostic& message = unmatched == at_
                              ? context_.error(at_->span, "this '}}' closes nothing")
                              : context_.error(at_->span, "this stands outside any function; is a '{{' missing above?");
    if (last_->kind == RightBrace && last_ != at_) message.note(last_->span, "the function ends here");
  }
  resumeAt(unmatched + 1);
}

std::ptrdiff_t TokenCursor::pastGroup(std::ptrdiff_t ahead) const {
  for (int depth = 0;; ++ahead) {
    const TokenKind kind = peek(ahead).kind;
    if (kind == End || kind == Semicolon || isBrace(kind)) return ahead;
    if (kind == LeftParen || kind == LeftBracket) ++depth;
    if ((kind == RightParen || kind == RightBracket) && --depth == 0) return ahead + 1;
  }
}

}  // namespace refract::front
