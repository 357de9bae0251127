#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "core/ast/type.h"
#include "core/ast/value.h"
#include "core/base/enum_set.h"
#include "core/base/span.h"

namespace refract {

// clang-format off
enum class NodeKind : std::uint8_t {
  // expressions.h
  Invalid, Literal, VariableRef, Unary, Binary, Assign, Conditional, Index, FieldAccess, Swizzle, Construct, Call,
  BuiltinCall, ArrayLength,
  // statements.h
  Block, ExpressionStatement, Declaration, StructDeclaration, PrecisionStatement, Requalification, If, Loop, Switch,
  Case, Jump, Return, Prototype, FunctionDefinition,
  Declarator, Program,
};
// clang-format on

// What a subtree holds, so that a pass can skip the ones that hold nothing for it. Each node kind is a trait too.
enum class Trait : std::uint8_t {
  SideEffect = static_cast<std::uint8_t>(NodeKind::Program) + 1,  // every call of a user function counts as one
  Foldable,               // a constant expression not written as literals, or a ?: with a constant condition
  NoOp,                   // an empty or effect-free statement, or code after a jump
  ShortCircuit,           // && or ||
  Comma,                  //
  DynamicIndex,           // any index that is not constant
  DynamicComponentIndex,  // one into a vector or matrix
  ArrayValue,             // an array-valued assignment, constructor, call, ?: or comma
  ArrayInitializer,       //
  ArrayReturn,            // a function that returns an array
  SeveralDeclarators,     //
  Uninitialized,          // a local or global without an initialiser
  GlobalInitializer,      // one that is not constant
  BuiltinUse,             // a reference to a built-in variable
  InputOutputUse,         // a reference to an input or output that is not built in
  UniformUse,             // a reference to a uniform or a driver uniform
  BufferUse,              //
  OpaqueValue,            // an expression or parameter whose type holds a sampler, image, counter or plane
  Derivative,             // dFdx, dFdy, fwidth or interpolateAt*
  TextureLookup,          //
  MemoryBuiltin,          // an image, atomic, barrier or pixel local function
  Discard,                //
  Else,                   //
  LowPrecision,           // a mediump or lowp expression
  PreciseLiteral,         // a folded constant that is mediump or highp
};
using Traits = EnumSet<Trait>;
constexpr Trait traitOf(NodeKind kind) { return static_cast<Trait>(kind); }

struct Node;

// Some of a node's children, as their own type.
template <class N>
class NodeList {
public:
  class Iterator {
  public:
    using value_type = const N*;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    explicit Iterator(const Node* const* at) : at_(at) {}
    const N* operator*() const { return static_cast<const N*>(*at_); }
    Iterator& operator++() {
      ++at_;
      return *this;
    }
    Iterator operator++(int) { return Iterator(at_++); }
    bool operator==(const Iterator&) const = default;

  private:
    const Node* const* at_ = nullptr;
  };

  explicit NodeList(std::span<const Node* const> nodes) : nodes_(nodes) {}

  std::size_t size() const { return nodes_.size(); }
  bool empty() const { return nodes_.empty(); }
  const N* operator[](std::size_t index) const { return static_cast<const N*>(nodes_[index]); }
  const N* back() const { return (*this)[size() - 1]; }
  Iterator begin() const { return Iterator(nodes_.data()); }
  Iterator end() const { return Iterator(nodes_.data() + size()); }

  std::vector<const N*> toVector() const {
    std::vector<const N*> copy(size());
    for (std::size_t i = 0; i < size(); ++i) copy[i] = (*this)[i];
    return copy;
  }

private:
  std::span<const Node* const> nodes_;
};

// Nodes are immutable and shared: one may stand in many snapshots, and in several places of one. Only the Builder
// makes them.
struct Node {
  static constexpr std::uint8_t kAuthor = 0;

  NodeKind kind = NodeKind::Invalid;
  std::uint8_t origin = kAuthor;  // or 1 + the position in the pipeline of the pass that made it
  std::uint32_t childCount = 0;
  Span span;
  Traits traits;            // of this node and all below it
  std::uint32_t depth = 1;  // of this subtree

  Node() = default;
  Node(const Node&) = delete;
  Node& operator=(const Node&) = delete;

  // In the order of the text. Optional parts are null. The list lies in the arena just before the node.
  std::span<const Node* const> children() const {
    return {reinterpret_cast<const Node* const*>(this) - childCount, childCount};
  }
  bool isExpression() const { return kind <= NodeKind::ArrayLength; }
  bool holds(Traits any) const { return traits.hasAny(any); }
  bool holds(NodeKind any) const { return traits.has(traitOf(any)); }
  bool hasSideEffects() const { return traits.has(Trait::SideEffect); }

  template <class N>
  bool is() const {
    return kind == N::kKind;
  }
  // Null if it is of another kind.
  template <class N>
  const N* as() const {
    return is<N>() ? static_cast<const N*>(this) : nullptr;
  }
  template <class N>
  const N& cast() const {
    assert(is<N>());
    return *static_cast<const N*>(this);
  }

protected:
  template <class N>
  const N* child(std::size_t index) const {
    return static_cast<const N*>(children()[index]);
  }
};

struct Expression : Node {
  Precision precision = Precision::None;
  const Type* type = nullptr;
  const Value* constant = nullptr;  // the value, exactly when this is a constant expression
};

struct Statement : Node {};

using Expr = const Expression*;
using Stmt = const Statement*;

static_assert(sizeof(Node) == 32 && sizeof(Expression) == 48);

}  // namespace refract
