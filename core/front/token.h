#pragma once

#include <cstdint>
#include <string_view>

#include "core/base/span.h"

namespace refract::front {

// clang-format off
enum class TokenKind : std::uint8_t {
  End,
  Identifier,  // keywords too: which words are keywords depends on the version, so the parser decides
  Number,      // anything that starts like one, unchecked: `1.5e-3f`, `0x1Fu`, `12abc`
  // In the order of BinaryOp.
  Plus, Minus, Star, Slash, Percent, ShiftLeft, ShiftRight, Ampersand, Caret, Bar,
  Less, Greater, LessEqual, GreaterEqual, EqualEqual, BangEqual, AmpersandAmpersand, CaretCaret, BarBar, Comma,
  // In the order of BinaryOp, again.
  PlusEqual, MinusEqual, StarEqual, SlashEqual, PercentEqual, ShiftLeftEqual, ShiftRightEqual, AmpersandEqual,
  CaretEqual, BarEqual,
  Equal, Bang, Tilde, PlusPlus, MinusMinus, Question, Colon, Semicolon, Dot,
  LeftParen, RightParen, LeftBracket, RightBracket, LeftBrace, RightBrace,
  // The parser never meets these.
  Hash, HashHash, String, Other,
};
// clang-format on

struct Macro;    // the preprocessor's
struct Meaning;  // the parser's

// One for each distinct word of a shader, so that looking a name up is following a pointer.
struct Identifier {
  std::string_view text;  // lasts as long as the translation
  Macro* macro = nullptr;
  Meaning* meaning = nullptr;
};

struct Token {
  TokenKind kind = TokenKind::End;
  bool startsLine = false;
  bool followsSpace = false;
  bool expandable = true;    // false for a macro's name met inside its own expansion
  std::uint32_t length = 0;  // of `characters`
  Span span;                 // for a token out of a macro's body, the whole outermost use of a macro
  union {
    Identifier* identifier = nullptr;  // if kind is Identifier
    const char* characters;            // otherwise
  };

  std::string_view text() const {
    return kind == TokenKind::Identifier ? identifier->text : std::string_view(characters, length);
  }
};
static_assert(sizeof(Token) == 24);

}  // namespace refract::front
