#include "core/emit/hlsl/statements.h"

#include "core/ast/hoist.h"
#include "core/emit/hlsl/builtins.h"
#include "core/emit/hlsl/expressions.h"
#include "core/emit/hlsl/storage_blocks.h"
#include "core/emit/hlsl/textures.h"
#include "core/emit/hlsl/values.h"
#include "core/passes/hlsl/gradient_use.h"

namespace refract::hlsl {
namespace {

constexpr std::uint32_t kLongestListOfZeros = 8;

const BuiltinCall* asAtomic(Expr expression) {
  const auto* call = expression ? expression->as<BuiltinCall>() : nullptr;
  return call && (isMemoryAtomic(call->builtin()) || isImageAtomic(call->builtin())) ? call : nullptr;
}

// Whether its text would start with a type, and so read as a declaration.
bool startsLikeDeclaration(Expr expression) {
  while (selectionBase(expression) || expression->is<Binary>() || expression->is<Conditional>())
    expression = static_cast<Expr>(expression->children()[0]);
  return expression->constant || expression->is<Construct>() ||
         (expression->is<BuiltinCall>() && !hasSideEffects(expression->cast<BuiltinCall>().builtin()));
}

class CodeWriter {
public:
  explicit CodeWriter(Context& c) : c_(c), out_(c.out), gradients_(c.program) {}

  void writeItem(Stmt item) {
    if (const auto* declaration = item->as<Declaration>()) return writeGlobal(*declaration);
    const auto* definition = item->as<FunctionDefinition>();
    if (!definition && !item->is<Prototype>()) return;
    if (definition) out_.blankLine();
    out_.line();
    const TextWriter::Mapped mapped(out_, *item);
    writeSignature(definition ? *definition->function : *item->cast<Prototype>().function);
    if (!definition) {
      out_ << ';';
      return;
    }
    out_ << ' ';
    writeBlock(*definition->body());
    out_.blankLine();
  }

private:
  void writeGlobal(const Declaration& declaration) {
    const Declarator& declarator = *declaration.declarators()[0];
    const Storage storage = declarator.variable->storage;
    if (storage != Storage::Global && storage != Storage::Constant && storage != Storage::Shared) return;
    out_.line();
    const TextWriter::Mapped mapped(out_, declaration);
    out_ << (storage == Storage::Shared ? "groupshared " : "static ");
    writeDeclarator(declarator);
    out_ << ';';
  }

  void writeSignature(const Function& function) {
    out_ << c_.typeName(function.returnType) << ' ' << (function.isMain() ? mainName(c_) : c_.names.nameOf(function))
         << '(';
    std::string_view separator;
    for (const Variable* parameter : function.parameters) {
      out_ << std::exchange(separator, ", ");
      if (parameter->type->isSampler()) {
        out_ << samplerParameters(c_, parameter->type, c_.names.nameOf(*parameter), stateName(c_, *parameter));
        continue;
      }
      // HLSL refuses an `out` parameter that some path leaves unwritten, which GLSL allows.
      if (parameter->isOutputParameter())
        out_ << (parameter->generated && parameter->storage == Storage::OutParameter ? "out " : "inout ");
      writeNamed(*parameter);
    }
    out_ << ')';
  }

  void writeNamed(const Variable& variable) {
    out_ << c_.typeName(variable.type) << ' ' << c_.names.nameOf(variable);
    if (variable.type->isArray()) out_ << arraySuffix(variable.type);
  }

  // Reading a variable before it is written is an error in HLSL, so they start as zero. Static arrays do unasked.
  void writeDeclarator(const Declarator& declarator) {
    const Variable& variable = *declarator.variable;
    const Type* type = variable.type;
    const Expr initializer = declarator.initializer();
    if (variable.storage == Storage::Constant) out_ << "const ";
    if (variable.qualifiers.flags.has(Flag::Precise)) out_ << "precise ";
    writeNamed(variable);
    if (const BuiltinCall* atomic = asAtomic(initializer)) {
      out_ << ';';
      out_.line();
      writeAtomic(c_, *atomic, c_.names.nameOf(variable));
    } else if (initializer && initializer->constant && !type->isBasic()) {
      out_ << " = ";
      const TextWriter::Mapped mapped(out_, *initializer);
      writeInitializer(c_, type, initializer->constant);
    } else if (initializer) {
      out_ << " = ";
      writeExpression(c_, initializer);
    } else if (variable.storage == Storage::Shared || (variable.generated && variable.storage == Storage::Local)) {
      return;
    } else if (!type->isArray()) {
      out_ << " = ";
      writeZero(c_, type);
    } else if (type->components <= kLongestListOfZeros) {
      out_ << " = ";
      writeInitializer(c_, type, std::array<Value, kLongestListOfZeros>{}.data());
    } else if (variable.storage == Storage::Local) {
      out_ << ';';
      writeZeroingLoops(variable);
    }
  }

  void writeZeroingLoops(const Variable& array) {
    out_.line();
    std::string element(c_.names.nameOf(array));
    int depth = 0;
    for (const Type* type = array.type; type->isArray(); type = type->element) {
      const std::string_view index = c_.ownName(fmt::format("element{}", depth++));
      out_ << fmt::format("for (int {0} = 0; {0} < {1}; ++{0}) ", index, type->length);
      element += fmt::format("[{}]", index);
    }
    out_ << element << " = ";
    writeZero(c_, array.type->innermost());
  }

  void writeBlock(const Block& block) {
    out_.open();
    for (const Stmt statement : block.statements()) writeStatement(statement);
    out_.close();
  }

  bool isInvisible(Stmt statement) {
    if (const auto* simple = statement->as<ExpressionStatement>())
      return simple->expression()->is<BuiltinCall>() && isLeftOut(c_, simple->expression()->cast<BuiltinCall>());
    return statement->kind >= NodeKind::StructDeclaration && statement->kind <= NodeKind::Requalification;
  }

  void writeStatement(Stmt statement) {
    if (isInvisible(statement) || statement->is<Prototype>()) return;
    out_.line(statement->is<Case>() ? -1 : 0);
    const TextWriter::Mapped mapped(out_, *statement);
    switch (statement->kind) {
      case NodeKind::Block: return writeBlock(statement->cast<Block>());
      case NodeKind::If: return writeIf(statement->cast<If>());
      case NodeKind::Loop: return writeLoop(statement->cast<Loop>());
      case NodeKind::Switch: return writeSwitch(statement->cast<Switch>());
      case NodeKind::Case: return writeCase(statement->cast<Case>());
      case NodeKind::Jump: {
        constexpr std::array<std::string_view, 3> kJumps{"break;", "continue;", "discard;"};
        out_ << kJumps[static_cast<std::size_t>(statement->cast<Jump>().jump)];
        return;
      }
      case NodeKind::Return:
        out_ << "return";
        if (const Expr value = statement->cast<Return>().value()) {
          out_ << ' ';
          writeExpression(c_, value);
        }
        out_ << ';';
        return;
      default: return writeSimple(statement);
    }
  }

  // A declaration or an expression, with its semicolon.
  void writeSimple(Stmt statement) {
    if (const auto* declaration = statement->as<Declaration>()) {
      writeDeclarator(*declaration->declarators()[0]);
      out_ << ';';
      return;
    }
    const Expr expression = statement->cast<ExpressionStatement>().expression();
    const auto* assignment = expression->as<Assign>();
    const Expr value = assignment ? assignment->value() : nullptr;
    if (value && value->type->isArray() && value->is<Construct>() && !value->constant)
      return writeArrayConstruction(assignment->target(), value->cast<Construct>());
    if (const BuiltinCall* atomic = asAtomic(value)) {
      writeAtomic(c_, *atomic, c_.names.nameOf(*rootVariable(assignment->target())));
    } else {
      const Parentheses parentheses(out_, Precedence::Comma,
                                    startsLikeDeclaration(expression) ? Precedence::Postfix : Precedence::Comma);
      writeExpression(c_, expression);
    }
    out_ << ';';
  }

  void writeArrayConstruction(Expr target, const Construct& list) {
    if (target->is<VariableRef>() && isTemporary(*rootVariable(target))) {
      for (std::size_t i = 0; i < list.childCount; ++i) {
        (i > 0 ? out_.line() : out_) << c_.names.nameOf(*rootVariable(target)) << '[' << i << "] = ";
        writeExpression(c_, list.arguments()[i]);
        out_ << ';';
      }
      return;
    }
    // Unless it is a temporary, the elements may read the array that they replace.
    const std::string_view elements = c_.ownName("elements");
    out_.open();
    out_.line() << c_.declaration(list.type, elements) << " = {";
    std::string_view separator;
    for (const Expr element : list.arguments()) {
      out_ << std::exchange(separator, ", ");
      writeExpression(c_, element);
    }
    out_ << "};";
    out_.line();
    writeExpression(c_, target);
    out_ << " = " << elements << ';';
    out_.close();
  }

  void writeHead(std::string_view keyword, Expr condition) {
    out_ << keyword << " (";
    writeExpression(c_, condition);
    out_ << ')';
  }

  void writeIf(const If& statement) {
    // Derivatives need all pixels in the loop, so no branch may keep some out.
    const bool flattens =
        !statement.holds({Trait::MemoryBuiltin, Trait::BufferUse}) && gradients_.hasGradientLoop(&statement);
    writeHead(flattens ? "[flatten] if" : "if", statement.condition());
    out_ << ' ';
    writeBlock(*statement.then());
    const Stmt otherwise = statement.otherwise();
    if (!otherwise) return;
    out_ << " else ";
    const TextWriter::Mapped mapped(out_, *otherwise);
    otherwise->is<If>() ? writeIf(otherwise->cast<If>()) : writeBlock(otherwise->cast<Block>());
  }

  void writeLoop(const Loop& loop) {
    if (gradients_.isGradientLoop(loop)) out_ << "[loop] ";
    if (loop.form == LoopForm::DoWhile) {
      out_ << "do ";
      writeBlock(*loop.body());
      writeHead(" while", loop.condition());
      out_ << ';';
      return;
    }
    if (loop.form == LoopForm::While) {
      writeHead("while", loop.condition());
    } else {
      writeForHeader(loop);
    }
    out_ << ' ';
    writeBlock(*loop.body());
  }

  void writeForHeader(const Loop& loop) {
    out_ << "for (";
    if (loop.initializer()) {
      const TextWriter::Mapped mapped(out_, *loop.initializer());
      writeSimple(loop.initializer());
    } else {
      out_ << ';';
    }
    if (loop.condition()) {
      out_ << ' ';
      writeExpression(c_, loop.condition());
    }
    out_ << ';';
    if (loop.step()) {
      out_ << ' ';
      writeExpression(c_, loop.step());
    }
    out_ << ')';
  }

  void writeSwitch(const Switch& statement) {
    writeHead("switch", statement.selector());
    out_ << ' ';
    out_.open();
    for (const Stmt each : statement.body()->statements()) {
      writeStatement(each);
      // In HLSL a pixel runs on after `discard`.
      if (each->is<Jump>() && each->cast<Jump>().jump == JumpKind::Discard) out_.line() << "break;";
    }
    out_.close();
  }

  void writeCase(const Case& label) {
    out_ << (label.value() ? "case " : "default");
    if (label.value()) writeExpression(c_, label.value());
    out_ << ':';
  }

  Context& c_;
  TextWriter& out_;
  GradientUse gradients_;
};

}  // namespace

void writeCode(Context& c) {
  CodeWriter writer(c);
  for (const Stmt item : c.program.items()) writer.writeItem(item);
}

}  // namespace refract::hlsl
