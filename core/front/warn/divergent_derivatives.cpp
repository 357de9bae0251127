// Warns of derivatives, explicit or inside a texture lookup, under a condition that differs between neighbouring
// pixels. Only what evidently comes from an interpolated input counts as differing.

#include "core/front/validate/checks.h"

namespace refract::front {
namespace {

constexpr Traits kDerivatives{Trait::Derivative, Trait::TextureLookup};

bool hasDerivativeUnderBranch(const Node* node) {
  if (!node || !node->holds(kDerivatives)) return false;
  const auto children = node->children();
  const auto holds = [](const Node* child) { return child && child->holds(kDerivatives); };
  if (isBranch(*node) && std::ranges::any_of(children.subspan(1), holds)) return true;
  return std::ranges::any_of(children, hasDerivativeUnderBranch);
}

class Divergence {
public:
  Divergence(const Program& program, Diagnostics& diagnostics)
      : diagnostics_(diagnostics), varies_(program.symbolCount) {}

  // Whether the node's value varies between pixels.
  bool visit(const Node* node) {
    if (!node || (node->isExpression() && static_cast<Expr>(node)->constant)) return false;
    if (const auto* reference = node->as<VariableRef>()) return varies(*reference->variable);
    if (isBranch(*node)) return visitBranch(*node);

    const auto children = node->children();
    bool any = false;
    for (std::size_t i = 0; i < children.size(); ++i) {
      const bool child = visit(children[i]);
      if (child && node->is<Call>()) varies_[node->cast<Call>().function->parameters[i]->id] = true;
      any = any || child;
    }
    if (!any) return false;
    if (const auto* declarator = node->as<Declarator>()) varies_[declarator->variable->id] = true;
    if (const auto* assignment = node->as<Assign>()) varies_[rootVariable(assignment->target())->id] = true;
    if (const auto* call = node->as<BuiltinCall>(); call && guard_.known()) report(*call);
    return true;
  }

private:
  bool varies(const Variable& variable) const {
    if (variable.storage != Storage::Input) return varies_[variable.id];
    if (variable.isBuiltin())
      return variable.builtin == BuiltinVariable::FragCoord || variable.builtin == BuiltinVariable::PointCoord;
    return variable.qualifiers.interpolation != Interpolation::Flat;
  }

  bool visitBranch(const Node& branch) {
    auto children = branch.children();
    if (branch.is<Loop>()) {
      visit(children[0]);
      children = children.subspan(1);
    }
    bool any = visit(children[0]);
    const bool outermost = any && !guard_.known();
    if (outermost) {
      guard_ = children[0]->span;
      reported_ = false;
    }
    for (const Node* child : children.subspan(1)) any = visit(child) || any;
    if (outermost) guard_ = {};
    return any;
  }

  void report(const BuiltinCall& call) {
    // Shadow maps have no mipmaps to choose from, in practice.
    const bool looksUp = hasImplicitLod(call.builtin()) && !call.arguments()[0]->type->shadow;
    if ((!looksUp && !isDerivative(call.builtin())) || reported_) return;
    reported_ = true;
    Diagnostic& message = diagnostics_.warning(
        call.span,
        looksUp ? fmt::runtime("'{}' picks its mipmap level from neighbouring pixels, which may not have come this way")
                : fmt::runtime("'{}' needs neighbouring pixels, which may not have come this way"),
        call.overload->name);
    message.note(guard_, looksUp ? "this condition differs between pixels; look up before it, or give an explicit level"
                                 : "this condition differs between pixels; take the derivative before it");
  }

  Diagnostics& diagnostics_;
  std::vector<bool> varies_;  // by symbol id
  Span guard_;                // the outermost condition that varies
  bool reported_ = false;     // under that one
};

}  // namespace

void warnOfDivergentDerivatives(const Program& program, Diagnostics& diagnostics) {
  if (!hasDerivativeUnderBranch(&program)) return;
  Divergence divergence(program, diagnostics);
  // From the last function to the first, so that callers tell their callees what varies.
  const auto items = program.items();
  for (std::size_t i = items.size(); i-- > 0;) {
    const auto* definition = items[i]->as<FunctionDefinition>();
    if (definition && definition->holds(kDerivatives | traitOf(NodeKind::Call))) divergence.visit(definition);
  }
}

}  // namespace refract::front
