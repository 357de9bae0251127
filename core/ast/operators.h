#pragma once

#include <cstdint>
#include <string_view>

#include "core/ast/type.h"

namespace refract {

enum class UnaryOp : std::uint8_t {
  Plus,
  Negate,
  Not,
  Complement,
  PreIncrement,
  PreDecrement,
  PostIncrement,
  PostDecrement
};

// clang-format off
enum class BinaryOp : std::uint8_t {
  Add, Subtract, Multiply, Divide, Remainder, ShiftLeft, ShiftRight, BitAnd, BitXor, BitOr,
  Less, Greater, LessEqual, GreaterEqual, Equal, NotEqual,
  And, Xor, Or,
  Comma,
};

// From the loosest to the tightest. HLSL orders its operators the same way.
enum class Precedence : std::uint8_t {
  Comma, Assignment, Conditional, Or, Xor, And, BitOr, BitXor, BitAnd, Equality, Relation, Shift, Sum, Product,
  Prefix, Postfix,
};
// clang-format on

constexpr bool changesOperand(UnaryOp op) { return op >= UnaryOp::PreIncrement; }
constexpr bool isPostfix(UnaryOp op) { return op >= UnaryOp::PostIncrement; }
constexpr bool isIncrement(UnaryOp op) { return op == UnaryOp::PreIncrement || op == UnaryOp::PostIncrement; }

constexpr bool isShift(BinaryOp op) { return op == BinaryOp::ShiftLeft || op == BinaryOp::ShiftRight; }
constexpr bool isComparison(BinaryOp op) { return op >= BinaryOp::Less && op <= BinaryOp::NotEqual; }
constexpr bool isLogical(BinaryOp op) { return op >= BinaryOp::And && op <= BinaryOp::Or; }
constexpr bool shortCircuits(BinaryOp op) { return op == BinaryOp::And || op == BinaryOp::Or; }
// Whether it is the product of linear algebra, as opposed to one made component by component.
constexpr bool isMatrixProduct(BinaryOp op, const Type* left, const Type* right) {
  return op == BinaryOp::Multiply && (left->isMatrix() || right->isMatrix()) && !left->isScalar() && !right->isScalar();
}

std::string_view spellingOf(UnaryOp op);
std::string_view spellingOf(BinaryOp op);
Precedence precedenceOf(BinaryOp op);

// Null if the operator does not take these operands.
const Type* resultType(UnaryOp op, const Type* operand);
const Type* resultType(BinaryOp op, const Type* left, const Type* right);

}  // namespace refract
