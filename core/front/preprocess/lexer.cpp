#include "core/front/preprocess/lexer.h"

#include <array>
#include <cstring>

namespace refract::front {
namespace {

enum class Class : std::uint8_t { Letter, Digit, Punctuation, Blank, LineEnd, Slash, Foreign, Zero };

// The tokens that start with one character, say `<`, `<=`, `<<` and `<<=`. End where there is none.
struct Spellings {
  TokenKind alone = TokenKind::Other;
  TokenKind withEqual = TokenKind::End;
  TokenKind doubled = TokenKind::End;
  TokenKind doubledWithEqual = TokenKind::End;
};

constexpr auto kSpellings = [] {
  using enum TokenKind;
  std::array<Spellings, 128> table{};
  table.fill({});
  table['+'] = {Plus, PlusEqual, PlusPlus};
  table['-'] = {Minus, MinusEqual, MinusMinus};
  table['*'] = {Star, StarEqual};
  table['/'] = {Slash, SlashEqual};
  table['%'] = {Percent, PercentEqual};
  table['<'] = {Less, LessEqual, ShiftLeft, ShiftLeftEqual};
  table['>'] = {Greater, GreaterEqual, ShiftRight, ShiftRightEqual};
  table['&'] = {Ampersand, AmpersandEqual, AmpersandAmpersand};
  table['^'] = {Caret, CaretEqual, CaretCaret};
  table['|'] = {Bar, BarEqual, BarBar};
  table['='] = {Equal, EqualEqual};
  table['!'] = {Bang, BangEqual};
  table['#'] = {Hash, End, HashHash};
  table['~'] = {Tilde};
  table['?'] = {Question};
  table[':'] = {Colon};
  table[';'] = {Semicolon};
  table[','] = {Comma};
  table['.'] = {Dot};
  table['('] = {LeftParen};
  table[')'] = {RightParen};
  table['['] = {LeftBracket};
  table[']'] = {RightBracket};
  table['{'] = {LeftBrace};
  table['}'] = {RightBrace};
  return table;
}();

constexpr auto kClasses = [] {
  std::array<Class, 256> table{};
  for (std::size_t c = 0; c < table.size(); ++c) table[c] = c < kSpellings.size() ? Class::Punctuation : Class::Foreign;
  for (std::size_t c = 0; c < 26; ++c) table['a' + c] = table['A' + c] = Class::Letter;
  for (std::size_t c = '0'; c <= '9'; ++c) table[c] = Class::Digit;
  table['_'] = Class::Letter;
  table[' '] = table['\t'] = table['\v'] = table['\f'] = Class::Blank;
  table['\n'] = table['\r'] = Class::LineEnd;
  table['/'] = Class::Slash;
  table[0] = Class::Zero;
  return table;
}();

Class classOf(char c) { return kClasses[static_cast<unsigned char>(c)]; }
bool continuesWord(char c) { return classOf(c) <= Class::Digit; }
bool startsComment(const char* text) { return text[0] == '/' && (text[1] == '/' || text[1] == '*'); }

std::size_t lineEndingLength(const char* text) {
  if (text[0] == '\r' && text[1] == '\n') return 2;
  return classOf(text[0]) == Class::LineEnd ? 1 : 0;
}

const char* endOfNumber(const char* text) {
  const bool hexadecimal = text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
  for (++text;; ++text) {
    if (continuesWord(*text) || *text == '.') continue;
    const bool signOfExponent = (*text == '+' || *text == '-') && (text[-1] == 'e' || text[-1] == 'E');
    if (!signOfExponent || hexadecimal) return text;
  }
}

[[gnu::always_inline]] inline const char* scanPunctuation(const char* text, TokenKind& kind) {
  const Spellings& spellings = kSpellings[static_cast<unsigned char>(text[0])];
  if (text[1] == '=' && spellings.withEqual != TokenKind::End) {
    kind = spellings.withEqual;
    return text + 2;
  }
  if (text[1] == text[0] && spellings.doubled != TokenKind::End) {
    const bool assigns = text[2] == '=' && spellings.doubledWithEqual != TokenKind::End;
    kind = assigns ? spellings.doubledWithEqual : spellings.doubled;
    return text + (assigns ? 3 : 2);
  }
  kind = spellings.alone;
  return text + 1;
}

bool isPlain(const Token& token) {
  if (token.kind == TokenKind::Identifier) return !token.identifier->macro;
  return token.kind != TokenKind::End && token.kind < TokenKind::Hash;
}

}  // namespace

Lexer::Lexer(const SourceFile& file, IdentifierTable& identifiers, Preprocessing& state)
    : identifiers_(identifiers),
      state_(state),
      longestToken_(state.options.spec == Spec::WebGl ? 256 : 1024),
      begin_(file.text.c_str()),
      end_(begin_ + file.text.size()),
      base_(file.base) {
  joinContinuedLines(file.text);
  cursor_ = begin_;
  nextSplice_ = splices_.empty() ? end_ + 1 : splices_.back().position;
}

// OpenGL ES 3 and WebGL continue lines in every version of the language. Few files do, and only those are copied.
void Lexer::joinContinuedLines(std::string_view text) {
  char* copy = nullptr;
  char* copyEnd = nullptr;
  std::size_t copied = 0;
  for (std::size_t at = text.find('\\'); at != std::string_view::npos; at = text.find('\\', at + 1)) {
    const std::size_t ending = lineEndingLength(begin_ + at + 1);
    if (ending == 0) continue;
    if (!copy) copy = copyEnd = state_.arena.makeArray<char>(text.size()).data();
    copyEnd = std::copy(begin_ + copied, begin_ + at, copyEnd);
    copied = at + 1 + ending;
    splices_.push_back({copyEnd, static_cast<std::uint32_t>(1 + ending)});
  }
  if (!copy) return;
  end_ = std::copy(begin_ + copied, end_, copyEnd);
  begin_ = copy;
  std::ranges::reverse(splices_);
}

inline std::uint32_t Lexer::offsetOf(const char* position) {
  while (position >= nextSplice_) [[unlikely]] {
    base_ += splices_.back().length;
    splices_.pop_back();
    nextSplice_ = splices_.empty() ? end_ + 1 : splices_.back().position;
  }
  return base_ + static_cast<std::uint32_t>(position - begin_);
}

inline Span Lexer::spanOf(const char* begin, const char* end) {
  const std::uint32_t first = offsetOf(begin);
  return {first, offsetOf(end - 1) + 1};
}

const char* Lexer::skipComment(const char* slash) {
  const char* position = slash + 2;
  if (slash[1] == '/') {
    while (*(position += std::strcspn(position, "\r\n")) == '\0' && position != end_) ++position;
    return position;
  }
  // Looks for the slash, because many comments are framed in stars.
  const std::string_view rest(position, end_);
  for (std::size_t at = rest.find('/', 1); at != std::string_view::npos; at = rest.find('/', at + 1))
    if (rest[at - 1] == '*') return position + at + 1;
  state_.derail(spanOf(slash, position), "this comment has no closing '*/'");
  return end_;
}

inline const char* Lexer::skipBlanks(const char* position) {
  while (true) {
    while (classOf(*position) == Class::Blank) ++position;
    if (!startsComment(position)) return position;
    position = skipComment(position);
  }
}

inline const char* Lexer::skipBlanksAndLines(const char* position) {
  for (position = skipBlanks(position); classOf(*position) == Class::LineEnd; position = skipBlanks(position + 1))
    atLineStart_ = true;
  return position;
}

// Inlined by force: this is the body of the translator's hottest loop.
[[gnu::always_inline]] inline const char* Lexer::scan(const char* begin, Token& token) {
  const char* end = begin;
  const Class first = classOf(*begin);
  token.characters = begin;
  token.startsLine = std::exchange(atLineStart_, false);
  if (first == Class::Letter) {
    std::uint32_t hash = 0;
    do hash = IdentifierTable::addToHash(hash, *end);
    while (continuesWord(*++end));
    token.kind = TokenKind::Identifier;
    token.identifier = identifiers_.intern({begin, end}, hash);
  } else if (first == Class::Digit || (*begin == '.' && classOf(begin[1]) == Class::Digit)) {
    token.kind = TokenKind::Number;
    end = endOfNumber(begin);
  } else if (first < Class::Foreign) {
    end = scanPunctuation(begin, token.kind);
  } else if (begin != end_) {
    token.kind = TokenKind::Other;
    do ++end;
    while (classOf(*end) == Class::Foreign);
  } else {
    token.span = {offsetOf(end), offsetOf(end)};
    return end;
  }
  token.length = static_cast<std::uint32_t>(end - begin);
  token.span = spanOf(begin, end);
  if (token.length > longestToken_) [[unlikely]]
    reportLongToken(token);
  return end;
}

void Lexer::reportLongToken(const Token& token) {
  if (token.kind == TokenKind::Other) return;
  state_.diagnostics.error(token.span, "this {} is {} characters long, but the limit is {}",
                           token.kind == TokenKind::Number ? "number" : "name", token.length, longestToken_);
}

Token Lexer::next() {
  Token token;
  cursor_ = scan(skipBlanksAndLines(cursor_), token);
  return token;
}

Token Lexer::copyPlainTokens(std::vector<Token>& out) {
  const char* position = cursor_;
  do position = scan(skipBlanksAndLines(position), out.emplace_back());
  while (isPlain(out.back()));
  cursor_ = position;
  const Token last = out.back();
  out.pop_back();
  return last;
}

bool Lexer::nextIsLeftParen() {
  cursor_ = skipBlanksAndLines(cursor_);
  return *cursor_ == '(';
}

Token Lexer::nextOnLine() {
  Token token;
  const char* begin = skipBlanks(cursor_);
  token.followsSpace = begin != cursor_;
  cursor_ = classOf(*begin) == Class::LineEnd ? begin : scan(begin, token);
  return token;
}

void Lexer::readRestOfLine(std::vector<Token>& out) {
  out.clear();
  for (Token token = nextOnLine(); token.kind != TokenKind::End; token = nextOnLine()) out.push_back(token);
}

Token Lexer::readFileName() {
  Token token;
  cursor_ = skipBlanks(cursor_);
  if (*cursor_ != '"' && *cursor_ != '<') return token;
  const char* last = cursor_ + 1 + std::strcspn(cursor_ + 1, *cursor_ == '"' ? "\"\r\n" : ">\r\n");
  if (*last != '"' && *last != '>') return token;
  token.kind = TokenKind::String;
  token.characters = std::exchange(cursor_, last + 1);
  token.length = static_cast<std::uint32_t>(cursor_ - token.characters);
  token.span = spanOf(token.characters, cursor_);
  return token;
}

std::uint32_t Lexer::endOfLine() { return offsetOf(cursor_); }

std::uint32_t Lexer::startOfNextLine() { return endOfLine() + static_cast<std::uint32_t>(lineEndingLength(cursor_)); }

std::uint32_t Lexer::skipToDirective() {
  const char* position = cursor_;
  while (true) {
    position += std::strcspn(position, "\r\n/");
    if (position == end_) {
      cursor_ = end_;
      return offsetOf(end_);
    }
    if (classOf(*position) != Class::LineEnd) {
      position = startsComment(position) ? skipComment(position) : position + 1;
      continue;
    }
    const std::uint32_t lineStart = offsetOf(position) + 1;
    position = skipBlanks(position + 1);
    if (position[0] == '#' && position[1] != '#') {
      cursor_ = position;
      return lineStart;
    }
  }
}

}  // namespace refract::front
