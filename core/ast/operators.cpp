#include "core/ast/operators.h"

namespace refract {
namespace {

struct BinaryInfo {
  std::string_view spelling;
  Precedence precedence;
};

constexpr auto kBinary = std::to_array<BinaryInfo>({
    {"+", Precedence::Sum},       {"-", Precedence::Sum},       {"*", Precedence::Product},
    {"/", Precedence::Product},   {"%", Precedence::Product},   {"<<", Precedence::Shift},
    {">>", Precedence::Shift},    {"&", Precedence::BitAnd},    {"^", Precedence::BitXor},
    {"|", Precedence::BitOr},     {"<", Precedence::Relation},  {">", Precedence::Relation},
    {"<=", Precedence::Relation}, {">=", Precedence::Relation}, {"==", Precedence::Equality},
    {"!=", Precedence::Equality}, {"&&", Precedence::And},      {"^^", Precedence::Xor},
    {"||", Precedence::Or},       {",", Precedence::Comma},
});

bool isNumeric(const Type* type) { return type->isBasic() && type->scalar != Scalar::Bool; }

const Type* matrixProductType(const Type* left, const Type* right) {
  if (left->isVector()) return left->rows == right->rows ? vectorType(Scalar::Float, right->columns) : nullptr;
  return left->columns == right->rows ? basicType(Scalar::Float, right->columns, left->rows) : nullptr;
}

const Type* arithmeticType(BinaryOp op, const Type* left, const Type* right) {
  if (!isNumeric(left) || !isNumeric(right) || left->scalar != right->scalar) return nullptr;
  if (op > BinaryOp::Divide && !left->isInteger()) return nullptr;
  if (isMatrixProduct(op, left, right)) return matrixProductType(left, right);
  if (left == right || right->isScalar()) return left;
  return left->isScalar() ? right : nullptr;
}

}  // namespace

std::string_view spellingOf(UnaryOp op) {
  constexpr std::array<std::string_view, 8> kSpellings{"+", "-", "!", "~", "++", "--", "++", "--"};
  return kSpellings[static_cast<std::size_t>(op)];
}

std::string_view spellingOf(BinaryOp op) { return kBinary[static_cast<std::size_t>(op)].spelling; }
Precedence precedenceOf(BinaryOp op) { return kBinary[static_cast<std::size_t>(op)].precedence; }

const Type* resultType(UnaryOp op, const Type* operand) {
  if (op == UnaryOp::Not) return operand == kBool ? kBool : nullptr;
  if (op == UnaryOp::Complement) return operand->isInteger() ? operand : nullptr;
  return isNumeric(operand) ? operand : nullptr;
}

const Type* resultType(BinaryOp op, const Type* left, const Type* right) {
  if (op == BinaryOp::Comma) return right;
  if (isLogical(op)) return left == kBool && right == kBool ? kBool : nullptr;
  if (op == BinaryOp::Equal || op == BinaryOp::NotEqual)
    return left == right && !left->isVoid() && !left->holdsOpaque ? kBool : nullptr;
  if (isComparison(op)) return left == right && left->isScalar() && isNumeric(left) ? kBool : nullptr;
  if (isShift(op))
    return left->isInteger() && right->isInteger() && (right->isScalar() || right->rows == left->rows) ? left : nullptr;
  return arithmeticType(op, left, right);
}

}  // namespace refract
