// An HLSL function cannot return an array.
//   float[2] g(float x) { return e; }  ->  void g(float x, out float result[2]) { result = e; return; }
//   t = g(x);                          ->  g(x, t);

#include "core/ast/rewriter.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

class ArrayReturns final : public Rewriter {
public:
  explicit ArrayReturns(Builder& b)
      : Rewriter(b, {Trait::ArrayReturn, Trait::ArrayValue, traitOf(NodeKind::Return)}),
        replacements_(b.tree().symbolCount()) {}

private:
  const Node* enter(const Node& node) override {
    if (const auto* definition = node.as<FunctionDefinition>()) current_ = definition->function;
    return Rewriter::enter(node);
  }

  const Node* leave(const Node& node) override {
    Builder& b = builder();
    if (const auto* assignment = node.as<Assign>()) {
      const auto* call = assignment->value()->as<Call>();
      if (!call || !call->type->isArray()) return &node;
      std::vector<Expr> arguments = call->arguments().toVector();
      arguments.push_back(assignment->target());
      return b.call(replacementOf(*call->function), arguments);
    }
    if (const auto* prototype = node.as<Prototype>())
      return prototype->function->returnType->isArray() ? b.prototype(replacementOf(*prototype->function)) : &node;
    if (!current_ || !current_->returnType->isArray()) return &node;

    if (const auto* exit = node.as<Return>()) {
      const Stmt store = b.store(b.ref(replacementOf(*current_)->parameters.back()), exit->value());
      return b.sequence({store, b.returnValue()});
    }
    if (const auto* definition = node.as<FunctionDefinition>())
      return b.define(replacementOf(*current_), definition->body());
    return &node;
  }

  const Function* replacementOf(const Function& function) {
    const Function*& known = replacements_[function.id];
    if (known) return known;
    Builder& b = builder();
    std::vector<const Variable*> parameters(function.parameters.begin(), function.parameters.end());
    parameters.push_back(b.variable("result", function.returnType, function.returnPrecision, Storage::OutParameter));
    Function* copy = b.tree().copyOf(function);
    copy->returnType = kVoid;
    copy->returnPrecision = Precision::None;
    copy->parameters = b.arena().copy(parameters);
    return known = copy;
  }

  std::vector<const Function*> replacements_;  // by the id of the original
  const Function* current_ = nullptr;
};

}  // namespace

const Pass kArrayReturnToOutParameter{
    .name = "array-return-to-out-parameter",
    .summary = "Makes functions hand an array back through a last out parameter.",
    .triggers = Trait::ArrayReturn,
    .needs = {Fact::SimpleArrayValues, Fact::LiteralArrayInitializers},
    .gives = Fact::NoArrayReturns,
    .run = [](const Program* program, PassContext& context) { return ArrayReturns(context.b).run(program); },
};

}  // namespace refract
