#pragma once

#include "core/ast/expressions.h"
#include "core/ast/shader_info.h"

namespace refract {

struct Block : Statement {
  static constexpr NodeKind kKind = NodeKind::Block;
  bool spliced = false;  // made by Builder::sequence(): it dissolves into the block that receives it
  NodeList<Statement> statements() const { return NodeList<Statement>(children()); }
};

struct ExpressionStatement : Statement {
  static constexpr NodeKind kKind = NodeKind::ExpressionStatement;
  Expr expression() const { return child<Expression>(0); }
};

struct Declarator : Node {
  static constexpr NodeKind kKind = NodeKind::Declarator;
  const Variable* variable = nullptr;
  Expr initializer() const { return child<Expression>(0); }  // may be null
};

// One or more variables, or one interface block. Built-ins are declared only where the author redeclared them.
struct Declaration : Statement {
  static constexpr NodeKind kKind = NodeKind::Declaration;
  NodeList<Declarator> declarators() const { return NodeList<Declarator>(children()); }
};

// Always a statement of its own, just before the one in which the author wrote the struct. Blocks have none.
struct StructDeclaration : Statement {
  static constexpr NodeKind kKind = NodeKind::StructDeclaration;
  const Struct* structure = nullptr;
};

// Has done its work by the time there is a tree: every symbol carries its precision.
struct PrecisionStatement : Statement {
  static constexpr NodeKind kKind = NodeKind::PrecisionStatement;
  Precision precision = Precision::None;
  const Type* type = nullptr;
};

// `invariant x;` or `precise x;`. The variable carries the flag too.
struct Requalification : Statement {
  static constexpr NodeKind kKind = NodeKind::Requalification;
  Flags flags;
  Expr target() const { return child<Expression>(0); }
};

struct If : Statement {
  static constexpr NodeKind kKind = NodeKind::If;
  Expr condition() const { return child<Expression>(0); }
  const Block* then() const { return child<Block>(1); }
  Stmt otherwise() const { return child<Statement>(2); }  // null, a Block or an If
};

enum class LoopForm : std::uint8_t { For, While, DoWhile };

// A variable declared in a condition becomes the body's first statement, followed by a conditional break.
struct Loop : Statement {
  static constexpr NodeKind kKind = NodeKind::Loop;
  LoopForm form = LoopForm::For;
  Stmt initializer() const { return child<Statement>(0); }  // null, a Declaration or an ExpressionStatement
  Expr condition() const { return child<Expression>(1); }   // null only in a `for`
  Expr step() const { return child<Expression>(2); }        // may be null
  const Block* body() const { return child<Block>(3); }
};

// Its Case labels are statements directly in its body, which is empty or starts with one.
struct Switch : Statement {
  static constexpr NodeKind kKind = NodeKind::Switch;
  Expr selector() const { return child<Expression>(0); }
  const Block* body() const { return child<Block>(1); }
};

struct Case : Statement {
  static constexpr NodeKind kKind = NodeKind::Case;
  Expr value() const { return child<Expression>(0); }  // constant; null for `default`
};

enum class JumpKind : std::uint8_t { Break, Continue, Discard };

struct Jump : Statement {
  static constexpr NodeKind kKind = NodeKind::Jump;
  JumpKind jump = JumpKind::Break;
};

struct Return : Statement {
  static constexpr NodeKind kKind = NodeKind::Return;
  Expr value() const { return child<Expression>(0); }  // may be null
};

struct Prototype : Statement {
  static constexpr NodeKind kKind = NodeKind::Prototype;
  const Function* function = nullptr;
};

struct FunctionDefinition : Statement {
  static constexpr NodeKind kKind = NodeKind::FunctionDefinition;
  const Function* function = nullptr;
  const Block* body() const { return child<Block>(0); }
};

// One shader. A snapshot is a pointer to one of these.
struct Program : Node {
  static constexpr NodeKind kKind = NodeKind::Program;
  std::uint32_t symbolCount = 0;
  const ShaderInfo* info = nullptr;
  NodeList<Statement> items() const { return NodeList<Statement>(children()); }

  const FunctionDefinition* main() const {
    for (const Stmt item : items())
      if (const auto* definition = item->as<FunctionDefinition>(); definition && definition->function->isMain())
        return definition;
    return nullptr;
  }

  // Calls `visit(const Variable&)` for each variable declared outside functions.
  template <class Visit>
  void forEachGlobal(const Visit& visit) const {
    for (const Stmt item : items())
      if (const auto* declaration = item->as<Declaration>())
        for (const Declarator* declarator : declaration->declarators()) visit(*declarator->variable);
  }
};

inline bool isJump(Stmt statement) { return statement->is<Jump>() || statement->is<Return>(); }

}  // namespace refract
