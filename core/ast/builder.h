#pragma once

#include <string>
#include <vector>

#include "core/ast/statements.h"
#include "core/ast/tree.h"
#include "core/base/function_ref.h"

namespace refract {

// The only maker of nodes. It derives each node's type, precision, constant value and traits from its children, so
// none of them can go stale. Operands must already fit their operator: the front end checks the author's.
class Builder {
public:
  explicit Builder(Tree& tree, std::uint8_t origin = Node::kAuthor) : tree_(tree), origin_(origin) {}

  Tree& tree() const { return tree_; }
  Arena& arena() const { return tree_.arena(); }

  // New nodes take this span. While a rewrite calls back, it is that of the node being replaced.
  Builder& at(Span span) {
    span_ = span;
    return *this;
  }
  Span span() const { return span_; }

  // Expressions

  Expr invalid(ListRef<Expr> parts = {});
  Expr literal(const Type* type, const Value* value, Precision precision = Precision::None);
  Expr literal(const Type* scalar, Value value);
  Expr literal(float value) { return literal(kFloat, Value::of(value)); }
  Expr literal(std::int32_t value) { return literal(kInt, Value::of(value)); }
  Expr literal(std::uint32_t value) { return literal(kUint, Value::of(value)); }
  Expr literal(bool value) { return literal(kBool, Value::of(value)); }
  Expr zero(const Type* type);
  Expr ref(const Variable* variable);
  Expr builtin(BuiltinVariable which) { return ref(tree_.builtinVariable(which)); }
  // The pipeline declares it in the program, after the pass.
  Expr driverUniform(Driver which);

  Expr unary(UnaryOp op, Expr operand);
  Expr binary(BinaryOp op, Expr left, Expr right);
  Expr assign(Expr target, Expr value, std::optional<BinaryOp> op = std::nullopt);
  Expr select(Expr condition, Expr whenTrue, Expr whenFalse);
  Expr index(Expr base, Expr index);
  Expr field(Expr base, std::uint32_t fieldIndex);
  Expr swizzle(Expr base, ListRef<std::uint8_t> components, char firstLetter = 'x');
  Expr swizzle(Expr base, std::string_view xyzw);
  Expr construct(const Type* type, ListRef<Expr> arguments);
  Expr call(const Function* function, ListRef<Expr> arguments);
  Expr call(const Overload& overload, const Type* result, ListRef<Expr> arguments);
  // Chooses the overload, under the name that it has in this shader's version.
  Expr call(Builtin builtin, ListRef<Expr> arguments);
  Expr arrayLength(Expr base);

  Expr add(Expr left, Expr right) { return binary(BinaryOp::Add, left, right); }
  Expr sub(Expr left, Expr right) { return binary(BinaryOp::Subtract, left, right); }
  Expr mul(Expr left, Expr right) { return binary(BinaryOp::Multiply, left, right); }
  Expr div(Expr left, Expr right) { return binary(BinaryOp::Divide, left, right); }
  Expr comma(Expr first, Expr second) { return binary(BinaryOp::Comma, first, second); }
  Expr logicalNot(Expr operand) { return unary(UnaryOp::Not, operand); }

  // Evaluates `value` once, however often `use` mentions it: `(t = value, use(t))`. Inside a rewrite only, which
  // declares t before the statement. Not for l-values or opaque values.
  Expr let(Expr value, FunctionRef<Expr(Expr)> use);

  // Statements. Wherever a list of them is taken, null entries are dropped and sequences dissolve.

  const Block* block(ListRef<Stmt> statements);
  // Several statements in the place of one, with no scope of their own.
  Stmt sequence(ListRef<Stmt> statements);
  Stmt statement(Expr expression);
  Stmt store(Expr target, Expr value) { return statement(assign(target, value)); }
  const Declarator* declarator(const Variable* variable, Expr initializer);
  Stmt declaration(ListRef<const Declarator*> declarators);
  Stmt declare(const Variable* variable, Expr initializer = nullptr);
  Stmt declare(const Struct* structure);
  Stmt defaultPrecision(Precision precision, const Type* type);
  Stmt requalify(Flags flags, Expr target);
  // Branches and bodies may be any statement, or null: they are wrapped in blocks as needed.
  Stmt ifElse(Expr condition, Stmt then, Stmt otherwise = nullptr);
  // An initialiser too big for a `for` header goes before the loop, in a block around both.
  Stmt loop(LoopForm form, Stmt initializer, Expr condition, Expr step, Stmt body);
  Stmt switchOn(Expr selector, Stmt body);
  Stmt caseLabel(Expr value);
  Stmt jump(JumpKind kind);
  Stmt returnValue(Expr value = nullptr);
  Stmt prototype(const Function* function);
  Stmt define(const Function* function, Stmt body);
  const Program* program(const ShaderInfo* info, ListRef<Stmt> items);

  // The same node over other children. It keeps its span and origin.
  const Node* rebuild(const Node& node, std::span<const Node* const> children);

  // Generated symbols. Names are copied, and need not be unique. Where a precision is needed, None becomes highp.

  Variable* variable(std::string_view name, const Type* type, Precision precision, Storage storage = Storage::Local);
  Variable* temporary(Expr like) { return variable("t", like->type, like->precision); }
  Function* function(std::string_view name, const Type* returnType, Precision precision,
                     ListRef<const Variable*> parameters);

  // Inside a rewrite: puts a statement before the one being rewritten, in the nearest block. It runs once, and
  // unconditionally, so this is for declarations; hoist.h moves code.
  void declareBefore(Stmt statement) { pendingLocals_.push_back(statement); }
  // Inside a rewrite: puts a helper function or a global before the top-level item being rewritten.
  void declareGlobal(Stmt item) { pendingGlobals_.push_back(item); }

  EnumSet<Driver> usedDriverUniforms() const { return usedDriverUniforms_; }

private:
  friend class Rewriter;

  template <class N, class Children>
  N* make(const Children& children, Traits own = {});
  template <class N>
  N* make(std::initializer_list<const Node*> children, Traits own = {});
  Expr finish(Expression* node, const Type* type, Precision precision);
  Expr finishAndFold(Expression* node, const Type* type, Precision precision);
  template <class N>
  N* makeList(ListRef<Stmt> statements);
  const Block* asBlock(Stmt statement);
  const Node* remakeExpression(const Expression& node, std::span<const Node* const> children);
  const Node* remakeStatement(const Node& node, std::span<const Node* const> children);

  Tree& tree_;
  std::uint8_t origin_;
  Span span_;
  EnumSet<Driver> usedDriverUniforms_;
  std::vector<Stmt> pendingLocals_;
  std::vector<Stmt> pendingGlobals_;
  std::vector<Stmt> flattened_;  // scratch, like the two below
  std::vector<Stmt> rebuiltStatements_;
  std::vector<Expr> rebuiltArguments_;
};

template <class N, class Children>
N* Builder::make(const Children& children, Traits own) {
  auto* slot = static_cast<const Node**>(arena().allocate(sizeof(void*) * children.size() + sizeof(N)));
  Traits traits = own | traitOf(N::kKind);
  std::uint32_t depth = 0;
  for (const Node* child : children) {
    *slot++ = child;
    if (!child) continue;
    traits |= child->traits;
    depth = std::max(depth, child->depth);
  }
  N* node = new (static_cast<void*>(slot)) N;
  node->kind = N::kKind;
  node->origin = origin_;
  node->childCount = static_cast<std::uint32_t>(children.size());
  node->span = span_;
  node->traits = traits;
  node->depth = depth + 1;
  return node;
}

template <class N>
N* Builder::make(std::initializer_list<const Node*> children, Traits own) {
  return make<N, std::initializer_list<const Node*>>(children, own);
}

}  // namespace refract
