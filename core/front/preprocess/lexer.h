#pragma once

#include <vector>

#include "core/front/preprocess/identifier_table.h"
#include "core/front/preprocess/preprocessing.h"

namespace refract::front {

// Cuts one file into tokens. It only ever moves forward, and gives End for ever once it is there.
class Lexer {
public:
  Lexer(const SourceFile& file, IdentifierTable& identifiers, Preprocessing& state);

  Token next();
  // Appends tokens to `out` up to the first that the preprocessor must look at, and returns that one.
  Token copyPlainTokens(std::vector<Token>& out);
  bool nextIsLeftParen();

  // End if the line has no more tokens.
  Token nextOnLine();
  // Replaces the contents of `out`.
  void readRestOfLine(std::vector<Token>& out);
  // A String token for the `"name"` or `<name>` that comes next on this line; End if none does.
  Token readFileName();
  // After readRestOfLine(): the offsets at which this line ends and the next starts.
  std::uint32_t endOfLine();
  std::uint32_t startOfNextLine();
  // Passes over inactive text, to the next line that starts with `#`. Returns the offset at which that line starts.
  std::uint32_t skipToDirective();

private:
  // Where a backslash and its line ending were taken out.
  struct Splice {
    const char* position;
    std::uint32_t length;
  };

  void joinContinuedLines(std::string_view text);
  std::uint32_t offsetOf(const char* position);
  Span spanOf(const char* begin, const char* end);

  const char* skipComment(const char* slash);
  const char* skipBlanks(const char* position);
  const char* skipBlanksAndLines(const char* position);
  const char* scan(const char* begin, Token& token);
  void reportLongToken(const Token& token);

  IdentifierTable& identifiers_;
  Preprocessing& state_;
  const std::uint32_t longestToken_;

  const char* begin_;
  const char* cursor_;
  const char* end_;  // at a zero, which stops every scanning loop
  bool atLineStart_ = true;

  std::uint32_t base_;           // the offset of begin_, plus the lengths of the splices passed so far
  std::vector<Splice> splices_;  // those not yet passed, the nearest last
  const char* nextSplice_;
};

}  // namespace refract::front
