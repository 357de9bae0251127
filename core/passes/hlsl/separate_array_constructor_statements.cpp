// An array that is constructed and thrown away leaves only the effects of its arguments.
//   float[3](f(), 1.0, x++);  ->  f(); x++;

#include "core/ast/hoist.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

class ConstructorStatements final : public Hoister {
public:
  explicit ConstructorStatements(Builder& b) : Hoister(b, Trait::ArrayValue) {}

private:
  bool chooses(const Expression& expression, Use use) const override {
    return use == Use::Discarded && expression.is<Construct>() && expression.type->isArray();
  }

  Expr lower(Expr expression, Use /*use*/) override {
    for (const Expr argument : expression->cast<Construct>().arguments()) emitLowered(effectOf(argument));
    return nullptr;
  }
};

}  // namespace

const Pass kSeparateArrayConstructorStatements{
    .name = "separate-array-constructor-statements",
    .summary = "Reduces an array constructor whose value is unused to the side effects of its arguments.",
    .triggers = Trait::ArrayValue,
    .run = [](const Program* program, PassContext& context) { return ConstructorStatements(context.b).run(program); },
};

}  // namespace refract
