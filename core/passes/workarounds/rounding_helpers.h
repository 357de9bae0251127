#pragma once

#include <map>
#include <string>

#include "core/ast/builder.h"

namespace refract {

// The functions through which emulate-precision rounds. Each is declared when it is first called, inside a rewrite.
// Both roundings go toward zero: mediump to 10 bits of fraction without subnormals or infinity, lowp to 1/256 in [-2,
// 2].
class RoundingHelpers {
public:
  explicit RoundingHelpers(Builder& b) : b_(b) {}

  Expr round(Expr value, Precision precision);
  // Stores and gives round(round(target) op value).
  Expr compoundAssign(BinaryOp op, Expr target, Expr value, Precision precision);

private:
  Expr truncated(Expr value);
  Expr clamped(Expr value, float largest);
  Stmt mediumpBody(Expr x);
  Stmt matrixBody(Expr matrix, Precision precision);

  Builder& b_;
  std::map<std::string, const Function*> functions_;
};

}  // namespace refract
