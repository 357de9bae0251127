#include "core/ast/verifier_facts.h"

#include <fmt/core.h>

#include "core/ast/call_graph.h"

namespace refract {
namespace {

using enum Fact;

Facts brokenIf(bool condition, Fact fact) { return condition ? fact : Facts{}; }

Facts brokenBy(const Variable& variable) {
  using enum BuiltinVariable;
  const Type* type = variable.type;
  const Type* base = type->innermost();
  const BuiltinVariable builtin = variable.builtin;
  const bool loose = !variable.isBlock() && !variable.isBuiltin();
  return brokenIf(variable.isBuiltin() && variable.storage == Storage::Constant, Folded) |
         brokenIf(builtin >= DrawId && builtin <= BaseInstance, NoEmulatedBuiltins) |
         brokenIf(builtin >= FragColor && builtin <= SecondaryFragData, NoFragColor) |
         brokenIf(base->kind == TypeKind::PixelLocal, NoPixelLocalStorage) |
         brokenIf(base == kAtomicCounter, NoAtomicCounters) |
         brokenIf(variable.isParameter() && type->holdsOpaque && !type->isSampler(), NoOpaqueParameters) |
         brokenIf(type->holdsOpaque && (base->isStruct() || (type->isArray() && type->element->isArray())),
                  NoStructSamplers) |
         brokenIf(loose && variable.storage == Storage::Uniform && !base->isOpaque(), NoLooseUniforms) |
         brokenIf(loose && variable.storage == Storage::Driver, NoDriverUniforms);
}

Facts brokenBy(const Function& function) {
  Facts broken = brokenIf(function.returnType->isArray(), NoArrayReturns);
  for (const Variable* parameter : function.parameters) broken |= brokenBy(*parameter);
  return broken;
}

bool endsInJump(Stmt statement) {
  const auto* block = statement->as<Block>();
  return block ? block->childCount > 0 && endsInJump(block->statements().back()) : isJump(statement);
}

Facts brokenBy(const Switch& choice) {
  Facts broken;
  Stmt previous = nullptr;
  for (const Stmt statement : choice.body()->statements()) {
    const bool startsGroup = previous && statement->is<Case>() && !previous->is<Case>();
    broken |= brokenIf(startsGroup && !endsInJump(previous), NoFallThrough);
    broken |= brokenIf(statement->is<Declaration>(), NoSwitchDeclarations);
    previous = statement;
  }
  return broken | brokenIf(previous && !endsInJump(previous), NoFallThrough);
}

bool hasDeadCode(const Block& block) {
  const auto statements = block.statements();
  for (std::size_t i = 1; i < statements.size(); ++i)
    if (isJump(statements[i - 1]) && !statements[i]->is<Case>()) return true;
  return false;
}

// Where an expression stands.
enum class Position : std::uint8_t { Operand, Stored, Statement };

class FactChecker {
public:
  FactChecker(const Program& program, Facts facts, std::vector<Violation>& violations)
      : facts_(facts), violations_(violations) {
    if (facts.has(OnlyUsedFunctions)) reached_ = functionsReachedFromMain(program);
  }

  void check(const Node& node, Position position) {
    const Facts broken =
        facts_ & (node.isExpression() ? brokenByExpression(static_cast<const Expression&>(node), position)
                                      : brokenByStatement(node));
    for (const Fact fact : broken)
      violations_.push_back({node.span, fmt::format("it is not so that {}", describe(fact))});
    facts_ -= broken;  // one report for each is enough
    for (std::size_t i = 0; i < node.childCount; ++i)
      if (const Node* child = node.children()[i]) check(*child, positionOfChild(node, i, position));
  }

private:
  static Position positionOfChild(const Node& parent, std::size_t child, Position own) {
    if (parent.is<ExpressionStatement>() || (parent.is<Loop>() && child == 2)) return Position::Statement;
    const bool stored = parent.is<Declarator>() || (parent.is<Assign>() && child == 1 && own == Position::Statement);
    return stored ? Position::Stored : Position::Operand;
  }

  static Facts brokenByExpression(const Expression& node, Position position) {
    const bool computed = node.constant == nullptr;
    switch (node.kind) {
      case NodeKind::VariableRef: return brokenBy(*node.cast<VariableRef>().variable);
      case NodeKind::Binary: {
        const auto& binary = node.cast<Binary>();
        return brokenIf(computed && binary.op == BinaryOp::Comma, NoComma) |
               brokenIf(shortCircuits(binary.op) && binary.right()->hasSideEffects(), NoConditionalEffects);
      }
      case NodeKind::Conditional:
        return brokenIf(node.cast<Conditional>().condition()->constant != nullptr, Folded) | NoConditionalEffects;
      case NodeKind::Assign:
        return brokenIf(node.type->isArray() && position != Position::Statement, SimpleArrayValues);
      case NodeKind::Call:
      case NodeKind::Construct:
        return brokenIf(computed && node.type->isArray() && position == Position::Operand, SimpleArrayValues);
      case NodeKind::Index:
        return brokenIf(!node.cast<Index>().base()->type->isArray() && !node.cast<Index>().index()->constant,
                        NoDynamicComponentIndex);
      case NodeKind::ArrayLength:
        return brokenIf(!node.cast<ArrayLength>().base()->type->isUnsizedArray(), NoSizedLength);
      case NodeKind::BuiltinCall:
        return brokenIf(node.cast<BuiltinCall>().builtin() == Builtin::MemoryBarrierAtomicCounter, NoAtomicCounters);
      default: return {};
    }
  }

  Facts brokenByStatement(const Node& node) const {
    switch (node.kind) {
      case NodeKind::Block: return brokenIf(hasDeadCode(node.cast<Block>()), NoDeadCode);
      case NodeKind::Declaration: return brokenIf(node.childCount > 1, SingleDeclarators);
      case NodeKind::Switch: return brokenBy(node.cast<Switch>());
      case NodeKind::Prototype: return brokenBy(*node.cast<Prototype>().function);
      case NodeKind::Declarator: {
        const Variable& variable = *node.cast<Declarator>().variable;
        const Expr value = node.cast<Declarator>().initializer();
        const bool computed = value && !value->constant;
        return brokenBy(variable) | brokenIf(computed && variable.storage == Storage::Global, ConstantGlobals) |
               brokenIf(computed && variable.type->isArray(), LiteralArrayInitializers);
      }
      case NodeKind::FunctionDefinition: {
        const Function& function = *node.cast<FunctionDefinition>().function;
        const auto body = node.cast<FunctionDefinition>().body()->statements();
        return brokenBy(function) | brokenIf(!reached_.empty() && !reached_[function.id], OnlyUsedFunctions) |
               brokenIf(!function.returnType->isVoid() && (body.empty() || !body.back()->is<Return>()), FinalReturns);
      }
      default: return {};
    }
  }

  Facts facts_;
  std::vector<Violation>& violations_;
  std::vector<bool> reached_;
};

}  // namespace

std::string_view describe(Fact fact) {
  switch (fact) {
    case Folded: return "constant conditions and built-in constants are folded";
    case NoDeadCode: return "no code follows a jump";
    case OnlyUsedFunctions: return "main reaches every function";
    case SingleDeclarators: return "each declaration declares one variable";
    case ConstantGlobals: return "every global initialiser is constant";
    case NoSizedLength: return "only runtime-sized arrays are asked for their length";
    case NoEmulatedBuiltins: return "gl_DrawID, gl_BaseVertex and gl_BaseInstance are gone";
    case NoPixelLocalStorage: return "pixel local storage is gone";
    case NoOpaqueParameters: return "the only opaque parameters are single samplers";
    case NoStructSamplers: return "no struct or array of arrays holds an opaque type";
    case NoAtomicCounters: return "atomic counters are gone";
    case NoLooseUniforms: return "all uniform values are in blocks";
    case NoDriverUniforms: return "the driver uniforms are in a block";
    case NoFragColor: return "gl_FragColor and gl_FragData are gone";
    case NoComma: return "the comma operator is gone";
    case NoConditionalEffects: return "no operand with an effect is evaluated conditionally, and ?: is gone";
    case SimpleArrayValues: return "arrays are made and assigned only by whole statements";
    case LiteralArrayInitializers: return "every array initialiser is constant";
    case NoArrayReturns: return "no function returns an array";
    case NoDynamicComponentIndex: return "vectors and matrices have constant indices";
    case NoFallThrough: return "every case ends in a jump";
    case NoSwitchDeclarations: return "no variable is declared directly in a switch";
    case FinalReturns: return "every function with a result ends in a return";
  }
  return {};
}

void verifyFacts(const Program& program, Facts facts, std::vector<Violation>& violations) {
  if (!facts.empty()) FactChecker(program, facts, violations).check(program, Position::Operand);
}

}  // namespace refract
