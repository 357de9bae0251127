#pragma once

#include "core/front/parse/token_cursor.h"
#include "core/front/rules/declaration_rules.h"
#include "core/front/rules/expression_rules.h"

namespace refract::front {

// Recursive descent. It knows the shape of the language, and leaves every judgement to the rules.
class Grammar {
public:
  explicit Grammar(Context& context) : context_(context), b_(context.b), tokens_(context) {}

  const Program* program();

private:
  // Counts one level of nesting for as long as it lives, and fails the parse beyond the limit.
  class Nesting {
  public:
    explicit Nesting(Grammar& grammar) : grammar_(grammar) {
      if (++grammar.nesting_ > kMaxNesting) grammar.refuseNesting();
    }
    ~Nesting() { --grammar_.nesting_; }
    Nesting(const Nesting&) = delete;
    Nesting& operator=(const Nesting&) = delete;

  private:
    Grammar& grammar_;
  };

  // Gives the builder the span from that token to the last one taken.
  Builder& from(const Token& first) { return b_.at(tokens_.spanFrom(first)); }
  void refuseNesting();

  // expression_grammar.cpp
  Expr expression();
  Expr assignment();
  Expr assignmentTo(const Token& first, Expr target);  // just `target`, unless an assignment operator follows
  Expr conditional();
  Expr binary(Precedence loosest);
  Expr unary();
  Expr postfix();
  Expr member(const Token& first, Expr base);
  Expr primary();
  Expr word();
  Expr call(const Token& first, const Type* constructed);

  // statement_grammar.cpp
  Stmt statement();
  Stmt keywordStatement(Keyword keyword);
  Stmt simpleStatement();
  const Block* block();
  Stmt body(bool ownScope);
  Expr parenthesized();
  Stmt ifStatement();
  Stmt loop();
  Expr loopCondition(Stmt& declared);
  Stmt doWhile();
  Stmt switchStatement();
  Stmt caseLabel();
  Stmt jump(JumpKind kind);
  // The statement, behind the declarations that reading it has left pending.
  Stmt withPending(std::size_t firstPending, Stmt statement);

  // declaration_grammar.cpp
  bool seesDeclaration() const;
  bool seesFunctionDefinition() const;
  Stmt declaration();
  Stmt precisionStatement();
  Stmt requalification(const Token& first, const WrittenQualifiers& written);
  Stmt variables(const Token& first, const WrittenType& written);
  Stmt interfaceBlock(const Token& first, const WrittenQualifiers& written);
  Stmt function(const Token& first, const WrittenType& result);
  void parameters(std::vector<const Variable*>& variables, std::vector<const Token*>& names);
  Stmt functionBody(const Token& first, const Function& function, std::span<const Token* const> names);

  // type_grammar.cpp
  WrittenQualifiers qualifiers();
  void layoutItems(Qualifiers& values, std::vector<LayoutItem>& items);
  const Type* namedType(const Token& token) const;  // null if the token names none
  WrittenType type(const WrittenQualifiers& written);
  Struct* structDefinition();
  void members(FunctionRef<void(const WrittenType&, const WrittenDeclarator&)> add);
  const Type* arraySizes(const Type* element);
  WrittenDeclarator declarator(const WrittenType& written, std::string_view of);

  Context& context_;
  Builder& b_;
  TokenCursor tokens_;
  std::uint32_t nesting_ = 0;
  std::uint32_t loops_ = 0;
  std::uint32_t switches_ = 0;
  std::uint32_t labelNesting_ = 0;  // at which a statement stands directly in the innermost switch
  bool functionCutShort_ = false;   // a function has begun inside this one, so its closing braces are missing
  // Stacks of the lists being read.
  std::vector<Expr> arguments_;
  std::vector<Stmt> statements_;
  std::vector<const Declarator*> declarators_;
};

}  // namespace refract::front
