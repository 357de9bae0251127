// Some Intel drivers negate integers wrongly in vertex shaders.
//   -i  ->  ~i + 1     (0 - i in ESSL 1.00, which has no complement)

#include "core/ast/rewriter.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

const Program* rewriteIntNegation(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return rewrite<Unary>(program, b, [&](const Unary& unary) -> Expr {
    if (unary.op != UnaryOp::Negate || unary.type != kInt || unary.constant) return &unary;
    if (program->info->version == 100) return b.sub(b.literal(0), unary.operand());
    return b.add(b.unary(UnaryOp::Complement, unary.operand()), b.literal(1));
  });
}

}  // namespace

const Pass kRewriteIntNegation{
    .name = "rewrite-int-negation",
    .summary = "Writes the negation of a scalar int as its complement plus one.",
    .role = PassRole::Workaround,
    .stages = Stage::Vertex,
    .triggers = traitOf(NodeKind::Unary),
    .run = rewriteIntNegation,
};

}  // namespace refract
