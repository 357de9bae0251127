#pragma once

#include <array>
#include <optional>

#include "core/ast/builtin_function.h"
#include "core/ast/node.h"
#include "core/ast/operators.h"
#include "core/ast/symbols.h"

namespace refract {

// Operands are evaluated from left to right, the target of an assignment before its value.

// Text that has been reported as wrong, with whatever parts of it made sense. No pass or writer meets one.
struct Invalid : Expression {
  static constexpr NodeKind kKind = NodeKind::Invalid;
  NodeList<Expression> parts() const { return NodeList<Expression>(children()); }
};

// The author's are scalars; folding makes them of any type.
struct Literal : Expression {
  static constexpr NodeKind kKind = NodeKind::Literal;
};

struct VariableRef : Expression {
  static constexpr NodeKind kKind = NodeKind::VariableRef;
  const Variable* variable = nullptr;
};

struct Unary : Expression {
  static constexpr NodeKind kKind = NodeKind::Unary;
  UnaryOp op = UnaryOp::Plus;
  Expr operand() const { return child<Expression>(0); }
};

struct Binary : Expression {
  static constexpr NodeKind kKind = NodeKind::Binary;
  BinaryOp op = BinaryOp::Add;
  Expr left() const { return child<Expression>(0); }
  Expr right() const { return child<Expression>(1); }
};

struct Assign : Expression {
  static constexpr NodeKind kKind = NodeKind::Assign;
  std::optional<BinaryOp> op;  // of a compound assignment
  Expr target() const { return child<Expression>(0); }
  Expr value() const { return child<Expression>(1); }
};

struct Conditional : Expression {
  static constexpr NodeKind kKind = NodeKind::Conditional;
  Expr condition() const { return child<Expression>(0); }
  Expr whenTrue() const { return child<Expression>(1); }
  Expr whenFalse() const { return child<Expression>(2); }
};

// Into an array, a matrix or a vector, by an int or a uint.
struct Index : Expression {
  static constexpr NodeKind kKind = NodeKind::Index;
  Expr base() const { return child<Expression>(0); }
  Expr index() const { return child<Expression>(1); }
};

struct FieldAccess : Expression {
  static constexpr NodeKind kKind = NodeKind::FieldAccess;
  std::uint32_t fieldIndex = 0;
  Expr base() const { return child<Expression>(0); }
  const Field& field() const { return base()->type->structure->fields[fieldIndex]; }
};

// Of a vector.
struct Swizzle : Expression {
  static constexpr NodeKind kKind = NodeKind::Swizzle;
  std::array<std::uint8_t, 4> selected{};
  char firstLetter = 'x';  // of the author's alphabet: x, r or s
  Expr base() const { return child<Expression>(0); }
  std::span<const std::uint8_t> components() const { return {selected.data(), type->rows}; }
  std::string_view alphabet() const {
    if (firstLetter == 'x') return "xyzw";
    return firstLetter == 'r' ? "rgba" : "stpq";
  }
};

// Implicit conversions appear as constructors too.
struct Construct : Expression {
  static constexpr NodeKind kKind = NodeKind::Construct;
  NodeList<Expression> arguments() const { return NodeList<Expression>(children()); }
};

struct Call : Expression {
  static constexpr NodeKind kKind = NodeKind::Call;
  const Function* function = nullptr;
  NodeList<Expression> arguments() const { return NodeList<Expression>(children()); }
};

struct BuiltinCall : Expression {
  static constexpr NodeKind kKind = NodeKind::BuiltinCall;
  const Overload* overload = nullptr;
  Builtin builtin() const { return overload->builtin; }
  NodeList<Expression> arguments() const { return NodeList<Expression>(children()); }
};

// `array.length()`; from ESSL 3.10 on, of a vector or matrix too.
struct ArrayLength : Expression {
  static constexpr NodeKind kKind = NodeKind::ArrayLength;
  Expr base() const { return child<Expression>(0); }
};

// What an index, field access or swizzle selects from; null for any other expression.
inline Expr selectionBase(Expr expression) {
  const bool selects = expression->kind >= NodeKind::Index && expression->kind <= NodeKind::Swizzle;
  return selects ? static_cast<Expr>(expression->children()[0]) : nullptr;
}

// The variable at the root of a chain of selections; null if the chain starts from a computed value.
inline const Variable* rootVariable(Expr expression) {
  while (const Expr base = selectionBase(expression)) expression = base;
  const auto* reference = expression->as<VariableRef>();
  return reference ? reference->variable : nullptr;
}

// Whether the expression stores into that child: an assignment's target, the operand of ++, an output argument.
bool writesChild(const Expression& expression, std::size_t child);

// The arguments of a texture lookup by role. Those that it does not have are null.
struct TextureArguments {
  Expr sampler = nullptr;
  Expr coordinate = nullptr;  // as written: the layer, the depth reference and the divisor may be in it
  Expr reference = nullptr;   // where the depth reference is an argument of its own
  Expr bias = nullptr;
  Expr lod = nullptr;
  Expr gradientX = nullptr;
  Expr gradientY = nullptr;
  Expr offset = nullptr;  // an array of four for textureGatherOffsets
  Expr sample = nullptr;
  Expr component = nullptr;
  bool projective = false;
};
TextureArguments textureArgumentsOf(const BuiltinCall& lookup);

}  // namespace refract
