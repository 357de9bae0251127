#pragma once

#include "core/emit/hlsl/context.h"

namespace refract::hlsl {

// In parentheses if it binds less tightly than `loosest`.
void writeExpression(Context& c, Expr expression, Precedence loosest = Precedence::Assignment);
// "name(a, b)"
void writeCall(Context& c, std::string_view name, NodeList<Expression> arguments);
// "left op right", without parentheses around the whole.
void writeInfix(Context& c, Expr left, BinaryOp op, Expr right);

// Holds parentheses open while it lives, if they are needed.
class Parentheses {
public:
  Parentheses(TextWriter& out, Precedence own, Precedence loosest) : out_(out), needed_(own < loosest) {
    if (needed_) out_ << '(';
  }
  ~Parentheses() {
    if (needed_) out_ << ')';
  }
  Parentheses(const Parentheses&) = delete;
  Parentheses& operator=(const Parentheses&) = delete;

private:
  TextWriter& out_;
  bool needed_;
};

}  // namespace refract::hlsl
