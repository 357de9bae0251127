// Old NVIDIA drivers store the wrong value when a swizzle is given the result of an assignment.
//   v.x += z = e;  ->  z = e; v.x += z;

#include "core/ast/rewriter.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

// Only a place without computed indices is sure to be the same place in the next statement.
bool isFixed(Expr place) { return !place->holds(Trait::DynamicIndex); }

Stmt split(Builder& b, Expr expression) {
  const auto* outer = expression->as<Assign>();
  const auto* inner = outer && outer->target()->is<Swizzle>() ? outer->value()->as<Assign>() : nullptr;
  if (!inner || !isFixed(outer->target()) || !isFixed(inner->target())) return nullptr;
  const Stmt first = split(b, inner);
  return b.sequence(
      {first ? first : b.statement(inner), b.statement(b.assign(outer->target(), inner->target(), outer->op))});
}

const Program* splitSwizzledAssignment(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return rewrite<ExpressionStatement>(program, b, traitOf(NodeKind::Swizzle),
                                      [&](const ExpressionStatement& statement) -> Stmt {
                                        const Stmt parts = split(b, statement.expression());
                                        return parts ? parts : &statement;
                                      });
}

}  // namespace

const Pass kSplitSwizzledAssignment{
    .name = "split-swizzled-assignment",
    .summary = "Splits a chain of assignments that ends in a swizzle into statements.",
    .role = PassRole::Workaround,
    .triggers = traitOf(NodeKind::Swizzle),
    .run = splitSwizzledAssignment,
};

}  // namespace refract
