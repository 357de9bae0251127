#include <algorithm>

#include "core/emit/essl/essl_preamble.h"
#include "core/emit/essl/essl_printer.h"
#include "core/passes/emulation.h"

namespace refract::essl {
namespace {

bool definesEmulation(Stmt item) {
  return item->is<FunctionDefinition>() && isEmulation(*item->cast<FunctionDefinition>().function);
}

bool takesSeveralLines(Stmt item) {
  if (const auto* declaration = item->as<Declaration>()) return declaration->declarators()[0]->variable->isBlock();
  return item->is<FunctionDefinition>() || item->is<StructDeclaration>();
}

// The declaration of a variable of the author's already says that it is invariant or precise.
bool isRedundant(Stmt statement) {
  const auto* requalification = statement->as<Requalification>();
  const auto* target = requalification ? requalification->target()->as<VariableRef>() : nullptr;
  return target && !target->variable->isBuiltin() && target->variable->qualifiers.flags.hasAll(requalification->flags);
}

}  // namespace

TextOutput Printer::print() {
  writeDirectives(out_, program_, options_);
  if (options_) emulations();
  writeStageLayouts(out_, info_, options_);
  Stmt previous = nullptr;
  for (const Stmt item : program_.items()) {
    if (isRedundant(item) || (options_ && definesEmulation(item))) continue;
    if (previous && (takesSeveralLines(previous) || takesSeveralLines(item) ||
                     previous->is<PrecisionStatement>() != item->is<PrecisionStatement>()))
      out_.blankLine();
    statement(item);
    previous = item;
  }
  return out_.finish();
}

// No default precision is written for them, since it would leak into the author's code.
void Printer::emulations() {
  if (std::ranges::none_of(program_.items(), definesEmulation)) return;
  out_.line() << "// Emulated built-in functions";
  writeEmulationPrecisionMacro(out_, info_.stage);
  inEmulation_ = true;
  for (const Stmt item : program_.items()) {
    if (!definesEmulation(item)) continue;
    out_.blankLine();
    statement(item);
  }
  inEmulation_ = false;
  out_.line() << "// End of emulated built-in functions";
  out_.blankLine();
}

void Printer::statement(Stmt node) {
  if (isRedundant(node)) return;
  out_.line(node->is<Case>() ? -1 : 0);
  restOfStatement(node);
}

void Printer::restOfStatement(Stmt node) {
  const TextWriter::Mapped mapped(out_, *node);
  switch (node->kind) {
    case NodeKind::Block: return block(node->cast<Block>());
    case NodeKind::If: return ifElse(node->cast<If>());
    case NodeKind::Loop: return loop(node->cast<Loop>());
    case NodeKind::FunctionDefinition:
      signature(*node->cast<FunctionDefinition>().function);
      out_ << ' ';
      return block(*node->cast<FunctionDefinition>().body());
    case NodeKind::Switch:
      out_ << "switch (";
      expression(node->cast<Switch>().selector());
      out_ << ") ";
      return block(*node->cast<Switch>().body());
    case NodeKind::Case: {
      const Expr value = node->cast<Case>().value();
      out_ << (value ? "case " : "default");
      if (value) expression(value, Precedence::Or);
      out_ << ':';
      return;
    }
    case NodeKind::ExpressionStatement: expression(node->cast<ExpressionStatement>().expression()); break;
    case NodeKind::Declaration: declaration(node->cast<Declaration>(), false); break;
    case NodeKind::Prototype: signature(*node->cast<Prototype>().function); break;
    case NodeKind::StructDeclaration:
      out_ << "struct ";
      fields(*node->cast<StructDeclaration>().structure, {});
      break;
    case NodeKind::PrecisionStatement: {
      const auto& given = node->cast<PrecisionStatement>();
      out_ << "precision " << nameOf(given.precision) << ' ' << given.type->name;
      defaults_.push_back({given.type, given.precision});
      break;
    }
    case NodeKind::Requalification:
      for (const Flag flag : node->cast<Requalification>().flags) out_ << nameOf(flag) << ' ';
      expression(node->cast<Requalification>().target());
      break;
    case NodeKind::Jump: {
      constexpr std::array<std::string_view, 3> kWords{"break", "continue", "discard"};
      out_ << kWords[static_cast<std::size_t>(node->cast<Jump>().jump)];
      break;
    }
    default: {
      const Expr value = node->cast<Return>().value();
      out_ << (value ? "return " : "return");
      if (value) expression(value);
    }
  }
  out_ << ';';
}

void Printer::block(const Block& body) {
  if (body.childCount == 0) {
    out_ << "{}";
    return;
  }
  const std::size_t outerDefaults = defaults_.size();
  out_.open();
  for (const Stmt inner : body.statements()) statement(inner);
  out_.close();
  defaults_.resize(outerDefaults);
}

void Printer::ifElse(const If& branch) {
  out_ << "if (";
  expression(branch.condition());
  out_ << ") ";
  block(*branch.then());
  if (!branch.otherwise()) return;
  out_ << " else ";
  restOfStatement(branch.otherwise());
}

void Printer::loop(const Loop& node) {
  if (node.form == LoopForm::DoWhile) {
    out_ << "do ";
    block(*node.body());
    out_ << " while (";
    expression(node.condition());
    out_ << ");";
    return;
  }
  if (node.form == LoopForm::While) {
    out_ << "while (";
    expression(node.condition());
  } else {
    out_ << "for (";
    if (const Stmt first = node.initializer()) {
      if (first->is<Declaration>())
        declaration(first->cast<Declaration>(), true);
      else
        expression(first->cast<ExpressionStatement>().expression());
    }
    for (const Expr part : {node.condition(), node.step()}) {
      out_ << (part ? "; " : ";");
      if (part) expression(part);
    }
  }
  out_ << ") ";
  block(*node.body());
}

}  // namespace refract::essl
