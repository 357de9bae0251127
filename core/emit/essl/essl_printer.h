#pragma once

#include <vector>

#include "core/emit/namer.h"
#include "core/emit/text_writer.h"
#include "core/passes/pass.h"

namespace refract::essl {

// Prints one program. Without options it is a snapshot, for people; with them it is for a driver.
class Printer {
public:
  Printer(const Program& program, const Namer& names, const TargetOptions* options)
      : program_(program), info_(*program.info), names_(names), options_(options) {}

  TextOutput print();

private:
  struct DefaultPrecision {
    const Type* type;
    Precision precision;
  };

  // essl_statements.cpp
  void emulations();
  void statement(Stmt node);
  void restOfStatement(Stmt node);
  void block(const Block& body);
  void ifElse(const If& branch);
  void loop(const Loop& node);

  // essl_declarations.cpp
  void declaration(const Declaration& node, bool inOneStatement);
  void declarator(const Declarator& node);
  void typeOf(const Variable& variable);
  void qualifiers(const Qualifiers& of, std::string_view storage);
  void layout(const Qualifiers& of);
  void fields(const Struct& structure, const Qualifiers& inherited);
  void signature(const Function& function);
  void baseType(const Type* type, Precision precision = Precision::None);
  void dimensions(const Type* type);
  std::string_view storageWord(const Variable& variable) const;
  Precision defaultPrecisionOf(const Type* base) const;

  // essl_expressions.cpp
  void expression(Expr node, Precedence weakest = Precedence::Comma);
  void bareExpression(Expr node);
  void unary(const Unary& node);
  void arguments(const Node& node);
  void constant(const Type* type, const Value* value);
  void scalar(Scalar kind, Value value);

  const Program& program_;
  const ShaderInfo& info_;
  const Namer& names_;
  const TargetOptions* options_;
  TextWriter out_;
  std::vector<DefaultPrecision> defaults_;  // the precision statements in scope, which declarations need not repeat
  bool inEmulation_ = false;
};

}  // namespace refract::essl
