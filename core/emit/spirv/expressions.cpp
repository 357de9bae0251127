#include <stdexcept>

#include "core/emit/spirv/writer.h"

namespace refract::spirv {
namespace {

// Whether it is harmless, and cheaper than a branch, to compute this even when the shader does not ask for it.
bool isSpeculable(Expr expression) {
  constexpr std::uint32_t kDeepest = 4;
  constexpr Traits kRisky{Trait::SideEffect, Trait::DynamicIndex, Trait::BufferUse, Trait::OpaqueValue};
  if (expression->constant) return true;
  if (expression->depth > kDeepest || expression->holds(kRisky)) return false;
  const auto* binary = expression->as<Binary>();
  if (binary && binary->type->isInteger() && (binary->op == BinaryOp::Divide || binary->op == BinaryOp::Remainder))
    return false;
  return std::ranges::all_of(expression->children(),
                             [](const Node* child) { return isSpeculable(static_cast<Expr>(child)); });
}

}  // namespace

Id Writer::value(Expr expression) {
  if (expression->constant && !expression->is<VariableRef>())
    return types_.constant(expression->type, expression->constant);
  const Code::Stretch stretch(code_, *expression);
  switch (expression->kind) {
    case NodeKind::VariableRef: return load(placeOf(*expression->cast<VariableRef>().variable), expression->precision);
    case NodeKind::Index:
    case NodeKind::FieldAccess:
    case NodeKind::Swizzle: return load(place(expression), expression->precision);
    case NodeKind::Unary: return unary(expression->cast<Unary>());
    case NodeKind::Binary: return binary(expression->cast<Binary>());
    case NodeKind::Assign: return assign(expression->cast<Assign>());
    case NodeKind::Conditional: return choose(expression->cast<Conditional>());
    case NodeKind::Construct: return construct(expression->cast<Construct>());
    case NodeKind::Call: return call(expression->cast<Call>());
    case NodeKind::BuiltinCall: return builtinCall(expression->cast<BuiltinCall>());
    case NodeKind::ArrayLength: {
      const auto& member = expression->cast<ArrayLength>().base()->cast<FieldAccess>();
      const Id length = code_.emit(spv::OpArrayLength, kUint, {place(member.base()).id, member.fieldIndex});
      return code_.emit(spv::OpBitcast, kInt, {length});
    }
    default: throw std::logic_error("a broken expression reached the SPIR-V writer");
  }
}

Id Writer::assign(const Assign& assignment) {
  const Expr target = assignment.target();
  const Place destination = place(target);
  Operand stored = operand(assignment.value());
  if (assignment.op) {
    const Result result{target->type, std::max(target->precision, assignment.value()->precision)};
    stored.id = arithmetic(*assignment.op, result, {load(destination, target->precision), target->type}, stored);
  }
  store(destination, stored.id);
  return stored.id;
}

Id Writer::select(Result result, Id condition, Id whenTrue, Id whenFalse) {
  const Id conditions = widen({condition, kBool}, result.type->rows, Precision::None);
  return code_.emit(spv::OpSelect, result, {conditions, whenTrue, whenFalse});
}

Id Writer::choose(const Conditional& conditional) {
  const Id condition = value(conditional.condition());
  // Some NVIDIA drivers crash on an OpSelect whose operands differ in precision.
  const auto fitsSelect = [&](Expr side) {
    return isSpeculable(side) && (side->constant || isRelaxed(side->precision) == isRelaxed(conditional.precision));
  };
  if ((conditional.type->isScalar() || conditional.type->isVector()) && fitsSelect(conditional.whenTrue()) &&
      fitsSelect(conditional.whenFalse())) {
    const Id whenTrue = value(conditional.whenTrue());
    return select(conditional, condition, whenTrue, value(conditional.whenFalse()));
  }

  const Id trueBlock = code_.newLabel();
  const Id falseBlock = code_.newLabel();
  const Id merge = code_.newLabel();
  code_.add(spv::OpSelectionMerge, {merge, spv::SelectionControlMaskNone});
  code_.terminate(spv::OpBranchConditional, {condition, trueBlock, falseBlock});
  code_.startBlock(trueBlock);
  const Id whenTrue = value(conditional.whenTrue());
  const Id trueEnd = code_.currentBlock();
  code_.jumpTo(merge);
  code_.startBlock(falseBlock);
  const Id whenFalse = value(conditional.whenFalse());
  const Id falseEnd = code_.currentBlock();
  code_.startBlock(merge);
  if (conditional.type->isVoid()) return 0;
  return code_.emit(spv::OpPhi, conditional, {whenTrue, trueEnd, whenFalse, falseEnd});
}

Id Writer::shortCircuit(const Binary& binary) {
  const bool isAnd = binary.op == BinaryOp::And;
  const Id left = value(binary.left());
  if (isSpeculable(binary.right()))
    return code_.emit(isAnd ? spv::OpLogicalAnd : spv::OpLogicalOr, kBool, {left, value(binary.right())});

  const Id leftEnd = code_.currentBlock();
  const Id undecided = code_.newLabel();
  const Id merge = code_.newLabel();
  code_.add(spv::OpSelectionMerge, {merge, spv::SelectionControlMaskNone});
  code_.terminate(spv::OpBranchConditional, {left, isAnd ? undecided : merge, isAnd ? merge : undecided});
  code_.startBlock(undecided);
  const Id right = value(binary.right());
  const Id rightEnd = code_.currentBlock();
  code_.startBlock(merge);
  return code_.emit(spv::OpPhi, kBool, {left, leftEnd, right, rightEnd});
}

Id Writer::call(const Call& call) {
  struct Output {
    Place copy;
    Place destination;
    Precision precision;
  };
  std::vector<Output> outputs;
  const std::size_t first = lists_.size();
  lists_.push_back(idOf(*call.function));
  for (std::size_t i = 0; i < call.childCount; ++i) {
    const Variable& parameter = *call.function->parameters[i];
    const Expr argument = call.arguments()[i];
    if (!parameter.isOutputParameter()) {
      lists_.push_back(parameter.type->isOpaque() ? place(argument).id : value(argument));
      continue;
    }
    const Output output{code_.variable({parameter.type, parameter.precision}), place(argument), parameter.precision};
    if (parameter.storage == Storage::InOutParameter) store(output.copy, load(output.destination, argument->precision));
    lists_.push_back(output.copy.id);
    outputs.push_back(output);
  }
  const Id result = emitList(spv::OpFunctionCall, Result(call), first);
  for (const Output& output : outputs) {
    // An implicit conversion may lie between an `out` parameter and its argument.
    Id copied = load(output.copy, output.precision);
    if (output.copy.type->isBasic())
      copied = convert({copied, output.copy.type}, output.destination.type->scalar, output.precision);
    store(output.destination, copied);
  }
  return result;
}

}  // namespace refract::spirv
