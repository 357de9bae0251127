#pragma once

#include <vector>

#include "core/ast/rewriter.h"

namespace refract {

// What becomes of an expression's value.
enum class Use : std::uint8_t {
  Discarded,  // a whole statement, a loop's step, or the left of a comma
  Stored,     // a whole initialiser, or the value of a plain assignment that is Discarded
  Read,       //
  Selected,   // only a part of it is read: it is the base of an index, a field, a swizzle or .length()
  Written,    // it is an l-value, or a base of one
};

// Whether Builder::temporary() made it. Such a variable has its whole value before any expression reads it.
inline bool isTemporary(const Variable& variable) { return variable.generated && variable.name == "t"; }

// Turns chosen expressions inside functions into statements, and moves along whatever must move for the shader to mean
// the same: earlier operands are saved, l-values bind their indices, conditional operands become ifs, and loop headers
// go into their loops. Constant expressions are never entered.
//   y = f() + (p && CHOSEN);  ->  float t = f(); bool u = p; if (u) { ...; u = ...; } y = t + u;
class Hoister : public Rewriter {
public:
  // Every expression that may be chosen must hold one of the traits `where`.
  Hoister(Builder& builder, Traits where);

protected:
  // A chosen comma is split, and a chosen ?:, && or || becomes an if. Any other is handed to lower().
  virtual bool chooses(const Expression& expression, Use use) const = 0;
  // Gets an expression whose operands have been rewritten, may emit statements, and returns what is left in its place:
  // null if that is nothing and the value is Discarded. By default it moves to a statement of its own.
  virtual Expr lower(Expr expression, Use use);

  // Runs a statement at the point where the expression being lowered was evaluated.
  void emit(Stmt statement);
  // The same, for a statement that may hold chosen expressions itself.
  void emitLowered(Stmt statement) { emit(visit(statement)); }
  // Declares a temporary for values like this one.
  Expr declareTemporary(Expr like);
  // Evaluates a value now, and returns the new temporary that holds it.
  Expr save(Expr value);
  // Evaluates the indices of a chain of selections now, so that it names the same place however often it is used.
  Expr bindIndices(Expr place);
  // Evaluates the operands now, in order. What is returned has the expression's own effect and no other.
  Expr bindOperands(Expr expression);
  // Whether bindOperands() would leave that operand alone, since it does not matter when it is evaluated.
  bool isBound(const Expression& parent, std::size_t index) const;
  // For l-values that cannot be written in place: copies each one that `indirect` picks into a temporary, lets the
  // expression work on that, and assigns it back by emitLowered().
  Expr writeThroughCopies(Expr expression, Use use, FunctionRef<bool(Expr)> indirect);

  Expr withOperands(const Expression& expression, std::span<const Node* const> operands);
  // A chain of selections, with `replacement` for one of its links.
  Expr withLink(Expr chain, Expr link, Expr replacement);
  // A statement that evaluates it; null if that would do nothing.
  Stmt effectOf(Expr discarded);

private:
  struct Operand {
    Expr left = nullptr;   // what is left of it after rewriting
    std::size_t slot = 0;  // in emitted_: where it is saved, if it has to be
  };
  // An expression rewritten for a place where it runs conditionally or repeatedly.
  struct Aside {
    Stmt before = nullptr;
    Expr left = nullptr;
  };

  const Node* enter(const Node& node) final;
  void rewriteStatement(const Statement& statement);
  void rewriteDeclaration(const Declaration& declaration);
  void rewriteLoop(const Loop& loop);

  Expr rewrite(Expr expression, Use use);
  Aside rewriteAside(Expr expression, Use use);
  Stmt asStatements(Expr discarded);
  Expr rewriteOperands(const Expression& expression, Use use);
  Expr rewriteComma(const Binary& comma, Use use);
  Expr rewriteShortCircuit(const Binary& logical, Use use);
  Expr rewriteConditional(const Conditional& conditional, Use use);
  bool storesChosenConditional(const Expression& expression, Use use) const;
  void storeConditional(Expr target, const Conditional& conditional);

  Stmt initialize(const Variable* temporary, Expr value);
  Expr bindOperand(const Expression& parent, std::size_t index, Expr operand);
  bool isSettled(Expr value) const;
  Stmt takeEmitted(std::size_t from);

  Traits chosenTraits_;
  Expr lastFlag_ = nullptr;    // the result of the latest && or ||, which the next in a chain may overwrite
  std::vector<Stmt> emitted_;  // a stack; null entries are slots
  std::vector<Operand> operands_;
  std::vector<const Node*> rebuilt_;
};

// Hoists each expression that `chooses(const Expression&, Use)` picks, in the default way.
const Program* hoist(const Program* program, Builder& b, Traits where,
                     FunctionRef<bool(const Expression&, Use)> chooses);

// The same loop, with the parts of its header that `moves` picks turned into statements.
//   for (; c; s) B  ->  for (bool again = false; ; again = true) { if (again) s; if (!c) break; B }
Stmt openLoopHeader(const Loop& loop, Builder& b, FunctionRef<bool(const Node&)> moves);

}  // namespace refract
