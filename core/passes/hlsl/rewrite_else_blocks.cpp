// Some Direct3D 9 drivers run the wrong side of an if with an else in a vertex shader.
//   if (c) A else B  ->  { bool t = c; if (t) A else { if (!t) B } }

#include "core/ast/rewriter.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

class ElseBlocks final : public Rewriter {
public:
  explicit ElseBlocks(Builder& b) : Rewriter(b, Trait::Else) {}

private:
  const Node* enter(const Node& node) override {
    if (const auto* definition = node.as<FunctionDefinition>()) result_ = definition->function->returnType;
    return Rewriter::enter(node);
  }

  const Node* leave(const Node& node) override {
    const auto* old = node.as<If>();
    if (!old || !old->otherwise()) return &node;
    Builder& b = builder();
    const Variable* taken = b.temporary(old->condition());
    // It is never reached, but without it the compiler reports a path with no result.
    const Stmt neither = result_->isVoid() ? nullptr : b.returnValue(b.zero(result_));
    const Stmt otherwise = b.block({b.ifElse(b.logicalNot(b.ref(taken)), old->otherwise(), neither)});
    return b.block({b.declare(taken, old->condition()), b.ifElse(b.ref(taken), old->then(), otherwise)});
  }

  const Type* result_ = kVoid;
};

}  // namespace

const Pass kRewriteElseBlocks{
    .name = "rewrite-else-blocks",
    .summary = "Tests the condition again inside each else, which some Direct3D 9 drivers need in vertex shaders.",
    .role = PassRole::Workaround,
    .stages = Stage::Vertex,
    .skipReason = onlyForHlsl3,
    .triggers = Trait::Else,
    .needs = Fact::NoArrayReturns,
    .run = [](const Program* program, PassContext& context) { return ElseBlocks(context.b).run(program); },
};

}  // namespace refract
