#include "core/front/rules/declaration_rules.h"
#include "core/front/rules/expression_rules.h"

namespace refract::front {
namespace {

Expr constructBasic(Context& context, const Type* type, ListRef<Expr> arguments) {
  std::uint32_t given = 0;
  for (const Expr argument : arguments) {
    if (!argument->type->isBasic()) {
      context.error(argument->span, "cannot make '{}' from a value of type '{}'", type->name, nameOf(argument->type));
      return nullptr;
    }
    if (type->isMatrix() && argument->type->isMatrix() && arguments.size() > 1) {
      context.error(argument->span, "a matrix made from a matrix takes no other argument");
      return nullptr;
    }
    if (given >= type->components) {
      context.error(join(argument->span, arguments.back()->span), "too many arguments: '{}' has only {} component{}",
                    type->name, type->components, type->isScalar() ? "" : "s");
      return nullptr;
    }
    given += argument->type->components;
  }
  const Type* first = arguments[0]->type;
  const bool fills = arguments.size() == 1 && (first->isScalar() || (first->isMatrix() && type->isMatrix()));
  if (given < type->components && !fills) {
    context.error(context.b.span(), "'{}' needs {} components, but its arguments have {}", type->name, type->components,
                  given);
    return nullptr;
  }
  return context.b.construct(type, arguments);
}

Expr constructAggregate(Context& context, const Type* type, ListRef<Expr> arguments) {
  const std::size_t wanted = type->isArray() ? type->length : type->structure->fields.size();
  if (arguments.size() != wanted) {
    Diagnostic& message = context.error(context.b.span(), "'{}' needs {} argument{}, not {}", nameOf(type), wanted,
                                        wanted == 1 ? "" : "s", arguments.size());
    if (type->isStruct()) message.note(type->structure->span, "its members are declared here");
    return nullptr;
  }
  if (type->components > kMaxConstructedComponents) {
    context.error(context.b.span(), "a constructor can make {} components at most", kMaxConstructedComponents);
    return nullptr;
  }
  std::vector<Expr> checked;
  checked.reserve(wanted);
  for (const Expr argument : arguments) {
    const Type* part = type->isArray() ? type->element : type->structure->fields[checked.size()].type;
    checked.push_back(checkValue(context, argument, part,
                                 type->isArray() ? "initialise an element of type" : "initialise a member of type"));
    if (isBroken(checked.back())) return nullptr;
  }
  return context.b.construct(type, checked);
}

Expr construct(Context& context, const Type* type, ListRef<Expr> arguments) {
  if (type->isError() || std::ranges::any_of(arguments, isBroken)) return nullptr;
  if (type->holdsOpaque || type->innermost()->isVoid() || type == kYuvStandard) {
    context.error(context.b.span(), "a value of type '{}' cannot be constructed", nameOf(type));
    return nullptr;
  }
  if (arguments.empty()) {
    context.error(context.b.span(), "the constructor of '{}' needs arguments", nameOf(type));
    return nullptr;
  }
  if (type->isBasic()) return constructBasic(context, type, arguments);
  if (type->isStruct()) return constructAggregate(context, type, arguments);
  if (!context.require(since(300), context.b.span(), "an array constructor")) return nullptr;
  const Type* given = context.tree.arrayOf(arguments[0]->type, static_cast<std::uint32_t>(arguments.size()));
  return constructAggregate(context, sizedLike(context, type, given), arguments);
}

}  // namespace

Expr checkConstructor(Context& context, const Type* type, ListRef<Expr> arguments) {
  const Expr made = construct(context, type, arguments);
  return made ? made : context.b.invalid(arguments);
}

}  // namespace refract::front
