#include "core/emit/spirv/writer.h"

namespace refract::spirv {
namespace {

constexpr std::array<std::uint8_t, 4> kInOrder{0, 1, 2, 3};

// Whether OpCompositeConstruct takes the arguments as they are, but for their scalar type.
bool takesWholeArguments(const Construct& constructor) {
  const Type* type = constructor.type;
  if (!type->isBasic()) return true;
  std::uint32_t components = 0;
  for (const Expr argument : constructor.arguments()) {
    if (argument->type->isMatrix() || (type->isMatrix() && argument->type->rows != type->rows)) return false;
    components += argument->type->components;
  }
  return components == type->components;
}

}  // namespace

Id Writer::construct(const Construct& constructor) {
  const Type* type = constructor.type;
  const Expr first = constructor.arguments()[0];
  if (constructor.childCount > 1 || !type->isBasic() ||
      (type->isMatrix() ? first->type->isVector() : first->type->isMatrix()))
    return takesWholeArguments(constructor) ? constructFromParts(constructor) : constructFromComponents(constructor);

  Operand only = operand(first);
  if (only.type->isMatrix()) return resizeMatrix(constructor, only);
  if (only.type->rows > type->rows) {
    only.type = vectorType(only.type->scalar, type->rows);
    only.id = code_.swizzle({only.type, first->precision}, only.id, std::span(kInOrder).first(type->rows));
  }
  const Id converted = convert(only, type->scalar, constructor.precision);
  if (!type->isMatrix())
    return widen({converted, withScalar(only.type, type->scalar)}, type->rows, constructor.precision);
  return matrixFrom(constructor,
                    [&](unsigned column, unsigned row) { return column == row ? converted : types_.zero(kFloat); });
}

Id Writer::constructFromParts(const Construct& constructor) {
  const std::size_t first = lists_.size();
  for (const Expr argument : constructor.arguments()) {
    const Operand part = operand(argument);
    lists_.push_back(constructor.type->isBasic() ? convert(part, constructor.type->scalar, constructor.precision)
                                                 : part.id);
  }
  return emitList(spv::OpCompositeConstruct, Result(constructor), first);
}

Id Writer::constructFromComponents(const Construct& constructor) {
  const Type* type = constructor.type;
  std::array<Id, 16> components{};
  unsigned count = 0;
  for (const Expr argument : constructor.arguments()) {
    const Operand whole = operand(argument);
    const Result scalar{scalarType(whole.type->scalar), argument->precision};
    for (Word i = 0; i < whole.type->components && count < type->components; ++i) {
      Operand component = whole;
      if (whole.type->isVector()) component = {code_.extract(scalar, whole.id, i), scalar.type};
      if (const Word rows = whole.type->rows; whole.type->isMatrix())
        component = {code_.emit(spv::OpCompositeExtract, scalar, {whole.id, i / rows, i % rows}), scalar.type};
      components[count++] = convert(component, type->scalar, constructor.precision);
    }
  }
  if (type->isScalar()) return components[0];
  if (type->isVector()) return code_.emit(spv::OpCompositeConstruct, constructor, std::span(components).first(count));
  return matrixFrom(constructor, [&](unsigned column, unsigned row) { return components[column * type->rows + row]; });
}

Id Writer::resizeMatrix(Result result, Operand matrix) {
  if (matrix.type == result.type) return matrix.id;
  return matrixFrom(result, [&](unsigned column, unsigned row) {
    if (column < matrix.type->columns && row < matrix.type->rows)
      return code_.emit(spv::OpCompositeExtract, result.as(kFloat), {matrix.id, column, row});
    return column == row ? types_.one(kFloat) : types_.zero(kFloat);
  });
}

Id Writer::matrixFrom(Result result, FunctionRef<Id(unsigned, unsigned)> component) {
  const std::size_t firstColumn = lists_.size();
  for (unsigned column = 0; column < result.type->columns; ++column) {
    const std::size_t firstRow = lists_.size();
    for (unsigned row = 0; row < result.type->rows; ++row) lists_.push_back(component(column, row));
    lists_.push_back(emitList(spv::OpCompositeConstruct, result.as(indexedType(result.type)), firstRow));
  }
  return emitList(spv::OpCompositeConstruct, result, firstColumn);
}

Id Writer::convert(Operand from, Scalar to, Precision precision) {
  const Scalar source = from.type->scalar;
  if (source == to) return from.id;
  const Result result{withScalar(from.type, to), precision};
  if (from.constant && from.type == kInt && to == Scalar::Float)
    return types_.filled(kFloat, Value::of(static_cast<float>(from.constant->asInt())));
  if (to == Scalar::Bool) return compare(BinaryOp::NotEqual, from.type, from.id, types_.zero(from.type));
  if (source == Scalar::Bool)
    return code_.emit(spv::OpSelect, result.type, {from.id, types_.one(result.type), types_.zero(result.type)});
  spv::Op op = spv::OpBitcast;
  if (source == Scalar::Float) op = to == Scalar::Int ? spv::OpConvertFToS : spv::OpConvertFToU;
  if (to == Scalar::Float) op = source == Scalar::Int ? spv::OpConvertSToF : spv::OpConvertUToF;
  return code_.emit(op, result, {from.id});
}

// Repeats a scalar to fill a vector; anything else stays as it is.
Id Writer::widen(Operand value, unsigned size, Precision precision) {
  if (size == 1 || !value.type->isScalar()) return value.id;
  const Type* vector = vectorType(value.type->scalar, size);
  if (value.constant) return types_.filled(vector, *value.constant);
  std::array<Id, 4> copies{};
  copies.fill(value.id);
  return code_.emit(spv::OpCompositeConstruct, Result(vector, precision), std::span(copies).first(size));
}

}  // namespace refract::spirv
