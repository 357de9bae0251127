#include "core/emit/spirv/writer.h"

namespace refract::spirv {
namespace {

// The instruction for float, int, uint and bool operands, in the order of BinaryOp.
constexpr auto kInstructions = std::to_array<std::array<spv::Op, 4>>({
    {spv::OpFAdd, spv::OpIAdd, spv::OpIAdd},
    {spv::OpFSub, spv::OpISub, spv::OpISub},
    {spv::OpFMul, spv::OpIMul, spv::OpIMul},
    {spv::OpFDiv, spv::OpSDiv, spv::OpUDiv},
    {spv::OpNop, spv::OpSRem, spv::OpUMod},
    {spv::OpNop, spv::OpShiftLeftLogical, spv::OpShiftLeftLogical},
    {spv::OpNop, spv::OpShiftRightArithmetic, spv::OpShiftRightLogical},
    {spv::OpNop, spv::OpBitwiseAnd, spv::OpBitwiseAnd},
    {spv::OpNop, spv::OpBitwiseXor, spv::OpBitwiseXor},
    {spv::OpNop, spv::OpBitwiseOr, spv::OpBitwiseOr},
    {spv::OpFOrdLessThan, spv::OpSLessThan, spv::OpULessThan},
    {spv::OpFOrdGreaterThan, spv::OpSGreaterThan, spv::OpUGreaterThan},
    {spv::OpFOrdLessThanEqual, spv::OpSLessThanEqual, spv::OpULessThanEqual},
    {spv::OpFOrdGreaterThanEqual, spv::OpSGreaterThanEqual, spv::OpUGreaterThanEqual},
    {spv::OpFOrdEqual, spv::OpIEqual, spv::OpIEqual, spv::OpLogicalEqual},
    {spv::OpFUnordNotEqual, spv::OpINotEqual, spv::OpINotEqual, spv::OpLogicalNotEqual},
});

spv::Op instructionFor(BinaryOp op, const Type* operand) {
  return kInstructions[static_cast<std::size_t>(op)][static_cast<std::size_t>(operand->scalar)];
}

}  // namespace

Id Writer::unary(const Unary& unary) {
  const Type* type = unary.type;
  if (changesOperand(unary.op)) {
    const Place target = place(unary.operand());
    const Id before = load(target, unary.precision);
    const BinaryOp step = isIncrement(unary.op) ? BinaryOp::Add : BinaryOp::Subtract;
    const Id after = arithmetic(step, unary, {before, type}, {types_.one(type), type});
    store(target, after);
    return isPostfix(unary.op) ? before : after;
  }
  const Id operand = value(unary.operand());
  if (unary.op == UnaryOp::Plus) return operand;
  if (unary.op == UnaryOp::Not) return code_.emit(spv::OpLogicalNot, unary, {operand});
  if (unary.op == UnaryOp::Complement) return code_.emit(spv::OpNot, unary, {operand});
  if (type->isMatrix())
    return code_.emit(spv::OpMatrixTimesScalar, unary, {operand, types_.filled(kFloat, Value::of(-1.0F))});
  return code_.emit(type->isInteger() ? spv::OpSNegate : spv::OpFNegate, unary, {operand});
}

Id Writer::binary(const Binary& binary) {
  if (shortCircuits(binary.op)) return shortCircuit(binary);
  if (binary.op == BinaryOp::Comma) {
    discard(binary.left());
    return value(binary.right());
  }
  const Operand left = operand(binary.left());
  const Operand right = operand(binary.right());
  if (binary.op == BinaryOp::Xor) return compare(BinaryOp::NotEqual, kBool, left.id, right.id);
  if (isComparison(binary.op)) return compareWhole(binary.op, left.type, left.id, right.id);
  return arithmetic(binary.op, binary, left, right);
}

Id Writer::arithmetic(BinaryOp op, Result result, Operand left, Operand right) {
  if (op == BinaryOp::Multiply && !result.type->isInteger()) return multiply(result, left, right);
  return byComponent(instructionFor(op, result.type), result, left, right);
}

Id Writer::multiply(Result result, Operand left, Operand right) {
  if (left.type == right.type && !left.type->isMatrix()) return byComponent(spv::OpFMul, result, left, right);
  if (left.type->isScalar()) std::swap(left, right);
  spv::Op op = left.type->isMatrix() ? spv::OpMatrixTimesScalar : spv::OpVectorTimesScalar;
  if (right.type->isVector()) op = spv::OpMatrixTimesVector;
  if (right.type->isMatrix()) op = left.type->isMatrix() ? spv::OpMatrixTimesMatrix : spv::OpVectorTimesMatrix;
  return contractible(code_.emit(op, result, {left.id, right.id}));
}

// Either operand may be a scalar.
Id Writer::byComponent(spv::Op op, Result result, Operand left, Operand right) {
  left.id = widen(left, result.type->rows, result.precision);
  right.id = widen(right, result.type->rows, result.precision);
  if (!result.type->isMatrix()) {
    const Id id = code_.emit(op, result, {left.id, right.id});
    return result.type->isInteger() ? id : contractible(id);
  }
  const Result column = result.as(indexedType(result.type));
  const std::size_t first = lists_.size();
  for (Word i = 0; i < result.type->columns; ++i) {
    const auto columnOf = [&](Operand side) {
      return side.type->isMatrix() ? code_.extract(column, side.id, i) : side.id;
    };
    lists_.push_back(contractible(code_.emit(op, column, {columnOf(left), columnOf(right)})));
  }
  return emitList(spv::OpCompositeConstruct, result, first);
}

// Scalars or vectors, component by component.
Id Writer::compare(BinaryOp op, const Type* type, Id left, Id right) {
  return code_.emit(instructionFor(op, type), vectorType(Scalar::Bool, type->rows), {left, right});
}

Id Writer::compareWhole(BinaryOp op, const Type* type, Id left, Id right) {
  if (type->isScalar() || type == kYuvStandard) return compare(op, type, left, right);
  const bool equal = op == BinaryOp::Equal;
  if (type->isVector()) return code_.emit(equal ? spv::OpAll : spv::OpAny, kBool, {compare(op, type, left, right)});

  const spv::Op combine = equal ? spv::OpLogicalAnd : spv::OpLogicalOr;
  if (type->length > kLongestUnrolledArray) {
    const Place leftCopy = spill({left, type, Place::Kind::Computed}, Precision::None);
    const Place rightCopy = spill({right, type, Place::Kind::Computed}, Precision::None);
    const Place verdict = code_.variable(kBool);
    store(verdict, types_.filled(kBool, Value::of(equal)));
    code_.repeat(type->length, [&](Id index) {
      const Id leftElement = load(partOf(leftCopy, type->element, index), Precision::None);
      const Id rightElement = load(partOf(rightCopy, type->element, index), Precision::None);
      const Id same = compareWhole(op, type->element, leftElement, rightElement);
      store(verdict, code_.emit(combine, kBool, {load(verdict, Precision::None), same}));
    });
    return load(verdict, Precision::None);
  }

  Id verdict = 0;
  const std::size_t count = type->isStruct() ? type->structure->fields.size() : indexCount(type);
  for (Word i = 0; i < count; ++i) {
    const Type* part = type->isStruct() ? type->structure->fields[i].type : indexedType(type);
    const Id leftPart = code_.extract(part, left, i);
    const Id same = compareWhole(op, part, leftPart, code_.extract(part, right, i));
    verdict = i == 0 ? same : code_.emit(combine, kBool, {verdict, same});
  }
  return verdict;
}

Id Writer::contractible(Id result) {
  contractible_.push_back(result);
  return result;
}

}  // namespace refract::spirv
