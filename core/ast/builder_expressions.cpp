#include <stdexcept>

#include "core/ast/builder.h"
#include "core/ast/evaluate.h"

namespace refract {
namespace {

Precision highestOf(ListRef<Expr> operands) {
  Precision highest = Precision::None;
  for (const Expr operand : operands) highest = std::max(highest, operand->precision);
  return highest;
}

Precision precisionOf(Builtin builtin, ListRef<Expr> arguments) {
  using enum Builtin;
  if (builtin >= PackSnorm2x16 && builtin <= UnpackUnorm2x16) return Precision::High;
  if (builtin >= FloatBitsToInt && builtin <= UintBitsToFloat) return Precision::High;
  if (builtin >= AtomicCounterIncrement && builtin <= ImageAtomicCompSwap) return Precision::High;
  if (isTextureLookup(builtin) || isInterpolation(builtin)) return arguments[0]->precision;
  // clang-format off
  switch (builtin) {
    case TextureSize: case TextureQueryLod: case ImageSize: case AtomicCounter: case Frexp: case Ldexp:
    case BitfieldReverse: case UaddCarry: case UsubBorrow: return Precision::High;
    case UnpackHalf2x16: case UnpackSnorm4x8: case UnpackUnorm4x8: return Precision::Medium;
    case BitCount: case FindLsb: case FindMsb: return Precision::Low;
    case ImageLoad: case PixelLocalLoad: case BitfieldExtract: return arguments[0]->precision;
    case BitfieldInsert: return highestOf(arguments.first(2));
    default: return highestOf(arguments);
  }
  // clang-format on
}

Traits traitsOf(Builtin builtin) {
  Traits traits;
  if (isPure(builtin)) return traits;
  if (hasSideEffects(builtin)) traits |= Trait::SideEffect;
  if (isDerivative(builtin) || isInterpolation(builtin)) traits |= Trait::Derivative;
  if (isTextureLookup(builtin)) traits |= Trait::TextureLookup;
  if (builtin >= Builtin::ImageStore || (builtin >= Builtin::ImageSize && builtin <= Builtin::AtomicCounter))
    traits |= Trait::MemoryBuiltin;
  return traits;
}

Traits traitsOf(const Variable& variable) {
  if (variable.isBuiltin()) return Trait::BuiltinUse;
  switch (variable.storage) {
    case Storage::Input:
    case Storage::Output:
    case Storage::Fetched: return Trait::InputOutputUse;
    case Storage::Uniform:
    case Storage::Driver: return Trait::UniformUse;
    case Storage::Buffer: return Trait::BufferUse;
    default: return {};
  }
}

Traits arrayValueIf(const Type* type) { return type->isArray() ? Trait::ArrayValue : Traits{}; }

// `-1.0` and `vec2(0.0, 1.0)` are as folded as they will get, and so is the name of an array or struct.
bool isWorthFolding(const Expression& constant) {
  switch (constant.kind) {
    case NodeKind::Literal: return false;
    case NodeKind::VariableRef: return constant.type->isBasic() || constant.cast<VariableRef>().variable->isBuiltin();
    case NodeKind::Unary:
      return constant.cast<Unary>().op != UnaryOp::Negate || !constant.cast<Unary>().operand()->is<Literal>();
    case NodeKind::Construct: return constant.type->isScalar();
    default: return true;
  }
}

}  // namespace

Expr Builder::finish(Expression* node, const Type* type, Precision precision) {
  assert(type != nullptr && "the operands do not fit the operator");
  node->type = type;
  if (type->takesPrecision()) node->precision = precision;
  if (node->precision == Precision::Low || node->precision == Precision::Medium) node->traits |= Trait::LowPrecision;
  if (type->holdsOpaque) node->traits |= Trait::OpaqueValue;
  if (node->constant && isWorthFolding(*node)) node->traits |= Trait::Foldable;
  return node;
}

Expr Builder::finishAndFold(Expression* node, const Type* type, Precision precision) {
  node->type = type;
  const auto isConstant = [](const Node* operand) { return static_cast<Expr>(operand)->constant != nullptr; };
  if (std::ranges::all_of(node->children(), isConstant)) node->constant = evaluate(*node, arena());
  return finish(node, type, precision);
}

Expr Builder::invalid(ListRef<Expr> parts) { return finish(make<Invalid>(parts), kErrorType, Precision::None); }

Expr Builder::literal(const Type* type, const Value* value, Precision precision) {
  auto* node = make<Literal>({});
  node->constant = value;
  if (precision >= Precision::Medium) node->traits |= Trait::PreciseLiteral;
  return finish(node, type, precision);
}

Expr Builder::literal(const Type* scalar, Value value) { return literal(scalar, arena().make<Value>(value)); }

Expr Builder::zero(const Type* type) { return literal(type, arena().makeArray<Value>(type->components).data()); }

Expr Builder::ref(const Variable* variable) {
  auto* node = make<VariableRef>({}, traitsOf(*variable));
  node->variable = variable;
  node->constant = variable->constant;
  return finish(node, variable->type, variable->precision);
}

Expr Builder::driverUniform(Driver which) {
  usedDriverUniforms_ |= which;
  return ref(tree_.driverUniform(which));
}

Expr Builder::unary(UnaryOp op, Expr operand) {
  auto* node = make<Unary>({operand}, changesOperand(op) ? Trait::SideEffect : Traits{});
  node->op = op;
  return finishAndFold(node, resultType(op, operand->type), operand->precision);
}

Expr Builder::binary(BinaryOp op, Expr left, Expr right) {
  auto* node = make<Binary>({left, right}, shortCircuits(op) ? Trait::ShortCircuit : Traits{});
  node->op = op;
  const Type* type = resultType(op, left->type, right->type);
  if (op != BinaryOp::Comma)
    return finishAndFold(node, type, isShift(op) ? left->precision : std::max(left->precision, right->precision));

  node->traits |= arrayValueIf(type) | Trait::Comma;
  // Only ESSL 1.00 counts a comma among the operators that make constant expressions.
  if (tree_.info().version == 100 && left->constant) node->constant = right->constant;
  return finish(node, type, right->precision);
}

Expr Builder::assign(Expr target, Expr value, std::optional<BinaryOp> op) {
  auto* node = make<Assign>({target, value}, arrayValueIf(target->type) | Trait::SideEffect);
  node->op = op;
  return finish(node, target->type, target->precision);
}

Expr Builder::select(Expr condition, Expr whenTrue, Expr whenFalse) {
  auto* node = make<Conditional>({condition, whenTrue, whenFalse}, arrayValueIf(whenTrue->type));
  if (condition->constant) node->traits |= Trait::Foldable;
  return finishAndFold(node, whenTrue->type, std::max(whenTrue->precision, whenFalse->precision));
}

Expr Builder::index(Expr base, Expr index) {
  auto* node = make<Index>({base, index});
  if (!index->constant) node->traits |= Trait::DynamicIndex;
  if (!index->constant && !base->type->isArray()) node->traits |= Trait::DynamicComponentIndex;
  return finishAndFold(node, indexedType(base->type), base->precision);
}

Expr Builder::field(Expr base, std::uint32_t fieldIndex) {
  auto* node = make<FieldAccess>({base});
  node->fieldIndex = fieldIndex;
  return finishAndFold(node, node->field().type, node->field().precision);
}

Expr Builder::swizzle(Expr base, ListRef<std::uint8_t> components, char firstLetter) {
  assert(base->type->isVector());
  auto* node = make<Swizzle>({base});
  std::ranges::copy(components, node->selected.begin());
  node->firstLetter = firstLetter;
  return finishAndFold(node, vectorType(base->type->scalar, static_cast<unsigned>(components.size())), base->precision);
}

Expr Builder::swizzle(Expr base, std::string_view xyzw) {
  std::array<std::uint8_t, 4> components{};
  for (std::size_t i = 0; i < xyzw.size(); ++i)
    components[i] = static_cast<std::uint8_t>(std::string_view("xyzw").find(xyzw[i]));
  return swizzle(base, std::span(components).first(xyzw.size()));
}

Expr Builder::construct(const Type* type, ListRef<Expr> arguments) {
  return finishAndFold(make<Construct>(arguments, arrayValueIf(type)), type, highestOf(arguments));
}

Expr Builder::call(const Function* function, ListRef<Expr> arguments) {
  auto* node = make<Call>(arguments, arrayValueIf(function->returnType) | Trait::SideEffect);
  node->function = function;
  return finish(node, function->returnType, function->returnPrecision);
}

Expr Builder::call(const Overload& overload, const Type* result, ListRef<Expr> arguments) {
  auto* node = make<BuiltinCall>(arguments, traitsOf(overload.builtin));
  node->overload = &overload;
  const Precision precision = precisionOf(overload.builtin, arguments);
  return isPure(overload.builtin) ? finishAndFold(node, result, precision) : finish(node, result, precision);
}

Expr Builder::call(Builtin builtin, ListRef<Expr> arguments) {
  std::array<const Type*, Overload::kMaxParameters> types{};
  std::ranges::transform(arguments, types.begin(), &Expression::type);
  // A pass may call what the author's version lacks; the writer that follows it can still express that.
  const Overload* chosen = nullptr;
  const Type* result = nullptr;
  for (const Overload* overload : overloadsOf(builtin)) {
    const auto signature = match(*overload, std::span(types).first(arguments.size()));
    if (!signature) continue;
    chosen = overload;
    result = signature->result;
    if (tree_.info().has(overload->availability)) break;
  }
  if (!chosen) throw std::logic_error("a pass called a built-in function with the wrong arguments");
  return call(*chosen, result, arguments);
}

Expr Builder::arrayLength(Expr base) {
  auto* node = make<ArrayLength>({base});
  const std::uint32_t length = indexCount(base->type);
  if (length != Type::kUnsized && !base->hasSideEffects()) node->constant = arena().make<Value>(length);
  return finish(node, kInt, length == Type::kUnsized ? Precision::High : Precision::None);
}

Expr Builder::let(Expr value, FunctionRef<Expr(Expr)> use) {
  if (value->is<Literal>()) return use(value);
  const Variable* holder = temporary(value);
  declareBefore(declare(holder));
  const Expr binding = assign(ref(holder), value);
  return comma(binding, use(ref(holder)));
}

const Node* Builder::remakeExpression(const Expression& node, std::span<const Node* const> children) {
  const NodeList<Expression> operands(children);
  const auto arguments = [&]() -> ListRef<Expr> {
    rebuiltArguments_.clear();
    for (const Expr operand : operands) rebuiltArguments_.push_back(operand);
    return rebuiltArguments_;
  };
  switch (node.kind) {
    case NodeKind::Invalid: return invalid(arguments());
    case NodeKind::Unary: return unary(node.cast<Unary>().op, operands[0]);
    case NodeKind::Binary: return binary(node.cast<Binary>().op, operands[0], operands[1]);
    case NodeKind::Assign: return assign(operands[0], operands[1], node.cast<Assign>().op);
    case NodeKind::Conditional: return select(operands[0], operands[1], operands[2]);
    case NodeKind::Index: return index(operands[0], operands[1]);
    case NodeKind::FieldAccess: return field(operands[0], node.cast<FieldAccess>().fieldIndex);
    case NodeKind::Swizzle:
      return swizzle(operands[0], node.cast<Swizzle>().components(), node.cast<Swizzle>().firstLetter);
    case NodeKind::Construct: return construct(node.type, arguments());
    case NodeKind::Call: return call(node.cast<Call>().function, arguments());
    case NodeKind::ArrayLength: return arrayLength(operands[0]);
    case NodeKind::BuiltinCall: {
      const auto& old = node.cast<BuiltinCall>();
      const bool sameTypes = std::ranges::equal(operands, old.arguments(), {}, &Expression::type, &Expression::type);
      return sameTypes ? call(*old.overload, old.type, arguments()) : call(old.builtin(), arguments());
    }
    default: return &node;
  }
}

}  // namespace refract
