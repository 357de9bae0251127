// Some drivers miscompile constructors that take vectors or matrices. Arguments still run once, and in order.
//   vec4(v, f())  ->  (t = v, t1 = f(), vec4(t.x, t.y, t.z, t1))

#include <algorithm>

#include "core/ast/rewriter.h"
#include "core/passes/idioms.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

Expr fromScalars(Builder& b, const Type* type, const std::vector<Expr>& arguments) {
  std::vector<Expr> scalars;
  const Type* first = arguments[0]->type;
  if (type->isMatrix() && first->isMatrix() && arguments.size() == 1) {
    for (std::uint32_t i = 0; i < type->components; ++i) {
      const std::uint32_t column = i / type->rows;
      const std::uint32_t row = i % type->rows;
      const bool given = column < first->columns && row < first->rows;
      scalars.push_back(given ? componentOf(b, arguments[0], column * first->rows + row)
                              : b.literal(row == column ? 1.0F : 0.0F));
    }
  }
  for (const Expr argument : arguments)
    for (std::uint32_t i = 0; i < argument->type->components && scalars.size() < type->components; ++i)
      scalars.push_back(componentOf(b, argument, i));
  return b.construct(type, scalars);
}

Expr bindFrom(Builder& b, const Construct& construct, std::vector<Expr>& arguments, std::size_t next) {
  if (next == arguments.size()) return fromScalars(b, construct.type, arguments);
  const auto rest = [&](Expr bound) {
    arguments[next] = bound;
    return bindFrom(b, construct, arguments, next + 1);
  };
  const Expr argument = arguments[next];
  if (construct.hasSideEffects() && !argument->constant) return b.let(argument, rest);
  return argument->type->isScalar() ? rest(argument) : reuse(b, argument, rest);
}

const Program* scalarizeConstructorArgs(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return rewrite<Construct>(program, b, [&](const Construct& construct) -> Expr {
    const auto isScalar = [](Expr argument) { return argument->type->isScalar(); };
    if (!construct.type->isBasic() || std::ranges::all_of(construct.arguments(), isScalar)) return &construct;
    std::vector<Expr> arguments = construct.arguments().toVector();
    return bindFrom(b, construct, arguments, 0);
  });
}

}  // namespace

const Pass kScalarizeConstructorArgs{
    .name = "scalarize-constructor-args",
    .summary = "Passes the vector and matrix arguments of constructors as scalars.",
    .role = PassRole::Workaround,
    .triggers = traitOf(NodeKind::Construct),
    .needs = Fact::ConstantGlobals,
    .run = scalarizeConstructorArgs,
};

}  // namespace refract
