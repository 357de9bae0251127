#include "core/passes/idioms.h"

#include "core/ast/edit.h"
#include "core/ast/rewriter.h"

namespace refract {

Expr reuse(Builder& b, Expr value, FunctionRef<Expr(Expr)> use) {
  const bool cheap = value->constant || (rootVariable(value) && !value->holds(Trait::DynamicIndex));
  return cheap ? use(value) : b.let(value, use);
}

Expr atPrecision(Builder& b, Expr value, Precision precision) {
  if (value->precision >= precision || !value->type->isBasic()) return value;
  if (value->constant) return b.literal(value->type, value->constant, precision);
  const Variable* holder = b.variable("t", value->type, precision);
  b.declareBefore(b.declare(holder));
  return b.comma(b.assign(b.ref(holder), value), b.ref(holder));
}

Expr componentOf(Builder& b, Expr value, std::uint32_t index) {
  const Type* type = value->type;
  if (type->isScalar()) return value;
  if (value->constant) return b.literal(scalarType(type->scalar), value->constant + index, value->precision);
  if (type->isMatrix()) value = b.index(value, b.literal(static_cast<std::int32_t>(index / type->rows)));
  return b.swizzle(value, {static_cast<std::uint8_t>(index % type->rows)});
}

Stmt countedLoop(Builder& b, std::uint32_t count, FunctionRef<Stmt(Expr)> body) {
  constexpr std::uint32_t kSureInMediump = 1023;
  const Variable* counter = b.variable("i", kInt, count <= kSureInMediump ? Precision::Medium : Precision::High);
  const Expr i = b.ref(counter);
  return b.loop(LoopForm::For, b.declare(counter, b.literal(0)),
                b.binary(BinaryOp::Less, i, b.literal(static_cast<std::int32_t>(count))),
                b.unary(UnaryOp::PreIncrement, i), body(i));
}

const Program* changeInputsAndOutputs(const Program* program, Builder& b, FunctionRef<bool(const Variable&)> picks,
                                      FunctionRef<void(Variable&)> change) {
  std::vector<const Variable*> copies;  // by id
  program->forEachGlobal([&](const Variable& global) {
    const bool crossesStages = global.storage >= Storage::Input && global.storage <= Storage::Fetched;
    if (!crossesStages || global.isBuiltin() || !picks(global)) return;
    Variable* copy = b.tree().copyOf(global);
    change(*copy);
    copies.resize(program->symbolCount);
    copies[global.id] = copy;
  });
  if (copies.empty()) return program;
  return substituteVariables(program, b, Trait::InputOutputUse, [&](const Variable& old) { return copies[old.id]; });
}

const Program* replaceCalls(const Program* program, Builder& b, Builtin which,
                            FunctionRef<Expr(const BuiltinCall&)> replace) {
  return rewrite<BuiltinCall>(program, b, [&](const BuiltinCall& call) {
    return call.builtin() == which && !call.constant ? replace(call) : &call;
  });
}

const Program* withMentioned(const Program* program, Builder& b, BuiltinVariable builtin) {
  if (program->info->mentionedBuiltins.has(builtin)) return program;
  ShaderInfo info = *program->info;
  info.mentionedBuiltins |= builtin;
  return withInfo(program, b, info);
}

}  // namespace refract
