#include "core/passes/hlsl/block_copies.h"

#include "core/ast/hoist.h"

namespace refract {
namespace {

constexpr std::uint32_t kLongestUnrolledArray = 4;

Stmt copyParts(Expr target, Expr source, Builder& b) {
  const Type* type = target->type;
  if (type->isBasic()) return b.store(target, source);
  const auto copyElement = [&](Expr index) { return copyParts(b.index(target, index), b.index(source, index), b); };
  if (type->isArray() && type->length > kLongestUnrolledArray) {
    const Variable* counter = b.variable("i", kInt, Precision::High);
    const Expr index = b.ref(counter);
    return b.loop(LoopForm::For, b.declare(counter, b.literal(0)),
                  b.binary(BinaryOp::Less, index, b.literal(static_cast<std::int32_t>(type->length))),
                  b.unary(UnaryOp::PreIncrement, index), copyElement(index));
  }
  std::vector<Stmt> parts;
  if (type->isArray()) {
    for (std::uint32_t i = 0; i < type->length; ++i)
      parts.push_back(copyElement(b.literal(static_cast<std::int32_t>(i))));
  } else {
    for (std::uint32_t i = 0; i < type->structure->fields.size(); ++i)
      parts.push_back(copyParts(b.field(target, i), b.field(source, i), b));
  }
  return b.sequence(parts);
}

class Copies final : public Hoister {
public:
  Copies(Builder& b, Traits where, FunctionRef<bool(Expr)> inParts) : Hoister(b, where), inParts_(inParts) {}

private:
  bool chooses(const Expression& expression, Use use) const override {
    if (!expression.type->isArray() && !expression.type->isStruct()) return false;
    if (const auto* assignment = expression.as<Assign>()) return inParts_(assignment->target());
    return use != Use::Selected && use != Use::Written && inParts_(&expression);
  }

  Expr lower(Expr expression, Use /*use*/) override {
    if (const auto* assignment = expression->as<Assign>()) {
      const Expr target = bindIndices(assignment->target());
      emit(copyParts(target, bindIndices(assignment->value()), builder()));
      return nullptr;
    }
    const Expr source = bindIndices(expression);
    const Expr copy = declareTemporary(source);
    emit(copyParts(copy, source, builder()));
    return copy;
  }

  FunctionRef<bool(Expr)> inParts_;
};

}  // namespace

bool isPaddedMember(Expr place) {
  while (place->is<Index>()) place = selectionBase(place);
  if (!place->is<FieldAccess>() || !liesIn(place, Storage::Uniform)) return false;
  return !selectionBase(place)->is<VariableRef>() || !rootVariable(place)->name.empty();
}

const Program* splitCopies(const Program* program, Builder& b, Traits where, FunctionRef<bool(Expr)> inParts) {
  return Copies(b, where, inParts).run(program);
}

}  // namespace refract
