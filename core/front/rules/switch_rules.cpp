#include <map>

#include "core/front/rules/declaration_rules.h"

namespace refract::front {
namespace {

// Reports a label that is wrong in itself. With implicit conversions, int and uint compare by their bits.
bool checkLabelValue(Context& context, Expr selector, Expr value) {
  if (isBroken(value)) return false;
  if (!value->constant || (value->type != kInt && value->type != kUint)) {
    context.error(value->span, "a case label must be a constant integer expression");
    return false;
  }
  if (value->type == selector->type || isBroken(selector) ||
      context.info.enabled(Extension::ExtShaderImplicitConversions))
    return true;
  context.error(value->span, "this label is of type '{}', but the switch is on '{}'", nameOf(value->type),
                nameOf(selector->type));
  return false;
}

}  // namespace

Stmt checkSwitch(Context& context, Expr selector, const Block* body) {
  Builder& b = context.b;
  const Span span = b.span();
  if (selector->type != kInt && selector->type != kUint && !isBroken(selector)) {
    context.error(selector->span, "a switch needs an 'int' or a 'uint', not '{}'", nameOf(selector->type));
    selector = b.invalid({selector});
  }
  std::vector<Stmt> statements = body->statements().toVector();
  if (!statements.empty() && !statements[0]->is<Case>())
    context.error(statements[0]->span, "this statement comes before the first case label");

  std::map<std::optional<std::uint32_t>, Span> labels;
  for (Stmt& statement : statements) {
    const auto* label = statement->as<Case>();
    const Expr value = label ? label->value() : nullptr;
    if (!label || (value && !checkLabelValue(context, selector, value))) continue;
    const auto [first, isNew] =
        labels.emplace(value ? std::optional(value->constant->bits) : std::nullopt, label->span);
    if (!isNew)
      context.error(label->span, "this switch already has {}", value ? "a label with that value" : "a default label")
          .note(first->second, "it is here");
    if (value && value->type != selector->type && !isBroken(selector))
      statement = b.at(label->span).caseLabel(b.construct(selector->type, {value}));
  }
  const Block* checked = b.at(body->span).block(statements);
  return b.at(span).switchOn(selector, checked);
}

}  // namespace refract::front
