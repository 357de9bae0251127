#include "core/emit/hlsl/expressions.h"

#include "core/emit/hlsl/builtins.h"
#include "core/emit/hlsl/constant_buffers.h"
#include "core/emit/hlsl/model3_constants.h"
#include "core/emit/hlsl/storage_blocks.h"
#include "core/emit/hlsl/textures.h"
#include "core/emit/hlsl/values.h"
#include "core/passes/hlsl/block_copies.h"

namespace refract::hlsl {
namespace {

Precedence tighterThan(Precedence precedence) { return static_cast<Precedence>(static_cast<int>(precedence) + 1); }

bool liesInBuffer(Expr place) { return place->holds(Trait::BufferUse) && liesIn(place, Storage::Buffer); }

void writeUnary(Context& c, const Unary& unary, Precedence loosest) {
  if (isPostfix(unary.op)) {
    writeExpression(c, unary.operand(), Precedence::Postfix);
    c.out << spellingOf(unary.op);
    return;
  }
  const Parentheses parentheses(c.out, Precedence::Prefix, loosest);
  c.out << spellingOf(unary.op);
  writeExpression(c, unary.operand(), Precedence::Postfix);
}

// An HLSL matrix is the transpose of the GLSL one, so the factors change places.
void writeMatrixProduct(Context& c, Expr left, Expr right) {
  const std::array<const Node*, 2> factors{right, left};
  writeCall(c, "mul", NodeList<Expression>(factors));
}

// A shift by an unsigned count would make HLSL shift a signed number as unsigned.
void writeRightOperand(Context& c, Expr left, BinaryOp op, Expr right, Precedence loosest) {
  if (!isShift(op) || left->type->scalar == right->type->scalar) return writeExpression(c, right, loosest);
  const Node* count = right;
  writeCall(c, basicName(withScalar(right->type, left->type->scalar)), NodeList<Expression>({&count, 1}));
}

void writeEquality(Context& c, const Binary& binary, Precedence loosest) {
  const Type* type = binary.left()->type;
  if (type->isVector()) {
    c.out << (binary.op == BinaryOp::Equal ? "all(" : "any(");
    writeInfix(c, binary.left(), binary.op, binary.right());
    c.out << ')';
    return;
  }
  const bool negates = binary.op == BinaryOp::NotEqual;
  const Parentheses parentheses(c.out, negates ? Precedence::Prefix : Precedence::Postfix, loosest);
  if (negates) c.out << '!';
  writeCall(c, equalityHelper(c, type), NodeList<Expression>(binary.children()));
}

void writeBinary(Context& c, const Binary& binary, Precedence loosest) {
  const Expr left = binary.left();
  const Expr right = binary.right();
  if (isMatrixProduct(binary.op, left->type, right->type)) return writeMatrixProduct(c, left, right);
  if (isComparison(binary.op) && !left->type->isScalar()) return writeEquality(c, binary, loosest);
  const BinaryOp op = binary.op == BinaryOp::Xor ? BinaryOp::NotEqual : binary.op;
  const Parentheses parentheses(c.out, precedenceOf(op), loosest);
  writeInfix(c, left, op, right);
}

std::string_view multiplyInPlaceHelper(Context& c, const Type* target, const Type* factor) {
  const std::string wish = fmt::format("multiply{}", capitalized(basicName(target)));
  return c.helper(wish, {}, [&](std::string_view name) {
    return fmt::format("{0} {1}(inout {0} value, {2} factor) {{\n  value = mul(factor, value);\n  return value;\n}}",
                       basicName(target), name, basicName(factor));
  });
}

void writeAssign(Context& c, const Assign& assign, Precedence loosest) {
  const Expr target = assign.target();
  const Expr value = assign.value();
  if (liesInBuffer(target)) return writeBufferStore(c, target, value);
  const bool isProduct = assign.op && isMatrixProduct(*assign.op, target->type, value->type);
  if (isProduct && target->hasSideEffects())
    return writeCall(c, multiplyInPlaceHelper(c, target->type, value->type), NodeList<Expression>(assign.children()));

  const Parentheses parentheses(c.out, Precedence::Assignment, loosest);
  writeExpression(c, target, Precedence::Postfix);
  c.out << ' ' << (assign.op && !isProduct ? spellingOf(*assign.op) : "") << "= ";
  if (isProduct) return writeMatrixProduct(c, target, value);
  writeRightOperand(c, target, assign.op.value_or(BinaryOp::Comma), value, Precedence::Assignment);
}

void writeConditional(Context& c, const Conditional& conditional, Precedence loosest) {
  const Parentheses parentheses(c.out, Precedence::Conditional, loosest);
  writeExpression(c, conditional.condition(), Precedence::Or);
  c.out << " ? ";
  writeExpression(c, conditional.whenTrue(), Precedence::Or);
  c.out << " : ";
  writeExpression(c, conditional.whenFalse(), Precedence::Conditional);
}

void writeVariable(Context& c, const Variable& variable) {
  c.noteUse(variable);
  c.out << c.names.nameOf(variable);
}

void writeSelection(Context& c, Expr selection) {
  const Expr base = selectionBase(selection);
  if (const auto* swizzle = selection->as<Swizzle>()) {
    writeExpression(c, base, Precedence::Postfix);
    c.out << '.';
    for (const std::uint8_t component : swizzle->components())
      c.out << (swizzle->firstLetter == 'r' ? "rgba" : "xyzw")[component];
  } else if (const auto* member = selection->as<FieldAccess>()) {
    const auto* block = base->as<VariableRef>();
    if (block && block->variable->name.empty()) {
      c.noteUse(*block->variable);
    } else {
      writeExpression(c, base, Precedence::Postfix);
      c.out << '.';
    }
    c.out << c.names.nameOf(*base->type->structure, member->fieldIndex);
  } else if (const auto element = blockElementOf(selection); element && element->block->storage == Storage::Uniform) {
    c.noteUse(*element->block);
    c.out << c.blockName(*element->block, element->index);
  } else {
    writeExpression(c, base, Precedence::Postfix);
    c.out << '[';
    writeExpression(c, selection->cast<Index>().index());
    c.out << ']';
  }
}

// A member of a padded struct may be stored wider than it is.
void writeNarrowed(Context& c, Expr selection, Precedence loosest) {
  if (selection->type->isMatrix()) {
    const Parentheses parentheses(c.out, Precedence::Prefix, loosest);
    c.out << '(' << basicName(selection->type) << ')';
    writeSelection(c, selection);
  } else {
    writeSelection(c, selection);
    c.out << firstComponents(selection->type->rows);
  }
}

void writeFromFloats(Context& c, Expr value, Precedence loosest) {
  const Parentheses parentheses(c.out, Precedence::Prefix, loosest);
  c.out << '(' << basicName(value->type) << ')';
  value->is<VariableRef>() ? writeVariable(c, *rootVariable(value)) : writeSelection(c, value);
}

void writeUserCall(Context& c, const Call& call) {
  c.out << c.names.nameOf(*call.function) << '(';
  std::string_view separator;
  for (const Expr argument : call.arguments()) {
    c.out << std::exchange(separator, ", ");
    if (argument->type->isSampler()) {
      writeSamplerArguments(c, argument);
    } else {
      writeExpression(c, argument);
    }
  }
  c.out << ')';
}

bool namesAggregate(Expr expression) {
  const Variable* root = expression->type->isBasic() ? nullptr : rootVariable(expression);
  return root && !root->isBuiltin();
}

}  // namespace

void writeExpression(Context& c, Expr expression, Precedence loosest) {
  const TextWriter::Mapped mapped(c.out, *expression);
  if (expression->constant && !namesAggregate(expression))
    return writeConstant(c, expression->type, expression->constant, loosest);
  if (c.isModel3 && isStoredAsFloats(expression)) return writeFromFloats(c, expression, loosest);

  switch (expression->kind) {
    case NodeKind::VariableRef: return writeVariable(c, *expression->cast<VariableRef>().variable);
    case NodeKind::Unary: return writeUnary(c, expression->cast<Unary>(), loosest);
    case NodeKind::Binary: return writeBinary(c, expression->cast<Binary>(), loosest);
    case NodeKind::Assign: return writeAssign(c, expression->cast<Assign>(), loosest);
    case NodeKind::Conditional: return writeConditional(c, expression->cast<Conditional>(), loosest);
    case NodeKind::Construct: return writeConstruct(c, expression->cast<Construct>(), loosest);
    case NodeKind::Call: return writeUserCall(c, expression->cast<Call>());
    case NodeKind::BuiltinCall: return writeBuiltinCall(c, expression->cast<BuiltinCall>(), loosest);
    case NodeKind::ArrayLength: return writeBufferArrayLength(c, expression->cast<ArrayLength>().base());
    default:
      if (liesInBuffer(expression)) return writeBufferLoad(c, expression);
      if (!c.isModel3 && isStoredWider(expression)) return writeNarrowed(c, expression, loosest);
      return writeSelection(c, expression);
  }
}

void writeCall(Context& c, std::string_view name, NodeList<Expression> arguments) {
  c.out << name << '(';
  std::string_view separator;
  for (const Expr argument : arguments) {
    c.out << std::exchange(separator, ", ");
    writeExpression(c, argument);
  }
  c.out << ')';
}

void writeInfix(Context& c, Expr left, BinaryOp op, Expr right) {
  const Precedence precedence = precedenceOf(op);
  writeExpression(c, left, precedence);
  c.out << ' ' << spellingOf(op) << ' ';
  writeRightOperand(c, left, op, right, tighterThan(precedence));
}

}  // namespace refract::hlsl
