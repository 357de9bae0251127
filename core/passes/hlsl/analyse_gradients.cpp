// Microsoft's compiler refuses a derivative in a loop that it cannot unroll and that pixels leave at different turns.
// GLSL leaves it undefined there, so it becomes zero. Functions called from such a loop get a second copy.
//   while (t < uv.x) t += texture(s, p).x + dFdx(t);  ->  while (t < uv.x) t += textureLod(s, p, 0.0).x + 0.0;

#include "core/ast/rewriter.h"
#include "core/passes/common/common_passes.h"
#include "core/passes/hlsl/divergent_loops.h"
#include "core/passes/hlsl/gradient_use.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

Builtin withExplicitLod(Builtin lookup) {
  switch (lookup) {
    case Builtin::TextureProj: return Builtin::TextureProjLod;
    case Builtin::TextureOffset: return Builtin::TextureLodOffset;
    case Builtin::TextureProjOffset: return Builtin::TextureProjLodOffset;
    default: return Builtin::TextureLod;
  }
}

// `value`, after the effects of `dropped`.
Expr after(Expr dropped, Expr value, Builder& b) {
  return dropped && dropped->hasSideEffects() ? b.comma(dropped, value) : value;
}

Expr withoutGradient(const BuiltinCall& call, Builder& b) {
  const Builtin builtin = call.builtin();
  if (isDerivative(builtin) || builtin == Builtin::TextureQueryLod)
    return after(call.arguments().back(), b.zero(call.type), b);
  // Rectangle, external and video textures have no lookup with a level.
  if (!hasImplicitLod(builtin) || call.arguments()[0]->type->shape >= TextureShape::Rectangle) return &call;

  const TextureArguments roles = textureArgumentsOf(call);
  std::vector<Expr> arguments{roles.sampler, roles.coordinate, roles.reference, after(roles.bias, b.literal(0.0F), b),
                              roles.offset};
  std::erase(arguments, nullptr);
  return b.call(withExplicitLod(builtin), arguments);
}

class Gradients final : public Rewriter {
public:
  Gradients(const Program& program, const GradientUse& use, Builder& b)
      : Rewriter(b, {traitOf(NodeKind::Loop), traitOf(NodeKind::Call), Trait::Derivative, Trait::TextureLookup}),
        use_(use),
        divergent_(divergentLoopsOf(program)),
        definitions_(program.symbolCount),
        copies_(program.symbolCount) {
    for (const Stmt item : program.items())
      if (const auto* definition = item->as<FunctionDefinition>()) definitions_[definition->function->id] = definition;
  }

  const Program* runWithCopies(const Program* program) {
    Builder& b = builder();
    program = run(program);
    if (wanted_.empty()) return program;

    // The copies go last, where every global is in scope.
    std::vector<Stmt> items = program->items().toVector();
    std::vector<Stmt> definitions;
    flat_ = true;
    while (!wanted_.empty()) {
      const FunctionDefinition* original = wanted_.back();
      wanted_.pop_back();
      const Stmt body = visit(static_cast<Stmt>(original->body()));
      definitions.push_back(b.at(original->span).define(copies_[original->function->id], body));
    }
    return b.at(program->span).program(program->info, withPrototypes(items, definitions));
  }

private:
  const Node* enter(const Node& node) override {
    const auto* loop = node.as<Loop>();
    const bool wasFlat =
        std::exchange(flat_, flat_ || (loop && divergent_.contains(loop) && use_.isGradientLoop(*loop)));
    const Node* result = Rewriter::enter(node);
    flat_ = wasFlat;
    return result;
  }

  const Node* leave(const Node& node) override {
    if (!flat_) return &node;
    if (const auto* call = node.as<BuiltinCall>()) return withoutGradient(*call, builder());
    const auto* call = node.as<Call>();
    if (!call || !use_.in(*call->function)) return &node;
    return builder().call(copyOf(*call->function), call->arguments().toVector());
  }

  const Function* copyOf(const Function& function) {
    const Function*& copy = copies_[function.id];
    if (!copy) {
      copy = builder().function(std::string(function.name) + "AtLevel0", function.returnType, function.returnPrecision,
                                function.parameters);
      wanted_.push_back(definitions_[function.id]);
    }
    return copy;
  }

  // Each copy is announced where its original first is.
  std::vector<Stmt> withPrototypes(const std::vector<Stmt>& items, const std::vector<Stmt>& definitions) {
    std::vector<Stmt> all;
    for (const Stmt item : items) {
      const Function* function = item->is<Prototype>() ? item->cast<Prototype>().function : nullptr;
      if (const auto* definition = item->as<FunctionDefinition>()) function = definition->function;
      if (const Function* copy = function ? std::exchange(copies_[function->id], nullptr) : nullptr)
        all.push_back(builder().at(item->span).prototype(copy));
      all.push_back(item);
    }
    all.insert(all.end(), definitions.begin(), definitions.end());
    return all;
  }

  const GradientUse& use_;
  std::unordered_set<const Loop*> divergent_;
  std::vector<const FunctionDefinition*> definitions_;  // these two by the id of the original
  std::vector<const Function*> copies_;
  std::vector<const FunctionDefinition*> wanted_;  // whose copies are still to be defined
  bool flat_ = false;                              // gradients are being removed
};

const Program* analyseGradients(const Program* program, PassContext& context) {
  const GradientUse use(*program);
  if (!use.hasGradientLoop(program)) return program;
  const Program* result = Gradients(*program, use, context.b).runWithCopies(program);
  return result == program ? program : kPruneUnusedFunctions.run(result, context);
}

}  // namespace

const Pass kAnalyseGradients{
    .name = "analyse-gradients",
    .summary = "Reads level 0 and takes no derivatives in loops that pixels leave at different turns.",
    .role = PassRole::Corrective,
    .stages = Stage::Fragment,
    .triggers = {Trait::Derivative, Trait::TextureLookup},
    .run = analyseGradients,
};

}  // namespace refract
