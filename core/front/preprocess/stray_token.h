#pragma once

#include "core/front/preprocess/preprocessing.h"

namespace refract::front {

// Reports the tokens that may stand in a directive but not in code.
class StrayTokens {
public:
  explicit StrayTokens(Preprocessing& state) : state_(state) {}

  static bool isStray(const Token& token) { return token.kind >= TokenKind::Hash; }
  // Only the first of a line: two quotes are one mistake.
  void report(const Token& token);

private:
  Preprocessing& state_;
  Span last_;
};

}  // namespace refract::front
