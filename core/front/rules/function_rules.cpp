#include "core/front/rules/declaration_rules.h"
#include "core/front/rules/expression_rules.h"

namespace refract::front {
namespace {

void checkAgainstBuiltins(Context& context, const Token& name, ListRef<const Variable*> parameters) {
  const Word* word = name.identifier->meaning->word;
  if (!word) return;
  std::vector<const Type*> types;
  for (const Variable* parameter : parameters) types.push_back(parameter->type);
  for (const Overload& overload : word->overloads) {
    if (!context.info.has(overload.availability)) continue;
    if (context.info.version > 100)
      context.error(name.span, "'{}' is a built-in function, which {} does not let a shader overload or replace",
                    name.text(), versionName(context.info.version));
    else if (match(overload, types))
      context.error(name.span, "this would replace the built-in function '{}'", describe(overload));
    else
      continue;
    return;
  }
}

void checkSameSignature(Context& context, const Function& earlier, const Function& later) {
  const auto differs = [&](Span span, std::string_view what, Span other) {
    context.error(span, "{} differs from the earlier declaration of '{}'", what, later.name)
        .note(other, "that one is here");
  };
  if (earlier.returnType != later.returnType) {
    if (!earlier.returnType->isError() && !later.returnType->isError())
      differs(later.span, "the result type", earlier.span);
  } else if (earlier.returnPrecision != later.returnPrecision) {
    differs(later.span, "the precision of the result", earlier.span);
  }
  for (std::size_t i = 0; i < later.parameters.size(); ++i) {
    const Variable& before = *earlier.parameters[i];
    const Variable& now = *later.parameters[i];
    if (before.storage != now.storage || before.qualifiers.flags != now.qualifiers.flags)
      differs(now.span, "a qualifier of this parameter", before.span);
    else if (before.precision != now.precision)
      differs(now.span, "the precision of this parameter", before.span);
  }
}

const Type* checkResultType(Context& context, const WrittenType& result) {
  allowOnly(context, result.qualifiers, Keyword::Precise, {}, "the result of a function");
  if (result.defined && context.info.version > 100)
    context.error(result.span, "a struct cannot be defined in a function's result type");
  if (result.type->isVoid() || result.type->isError()) return result.type;
  const Type* type = checkCompleteType(context, {nullptr, result.type, result.span});
  return type->isError() || checkCopyable(context, type, result.span, "returned") ? type : kErrorType;
}

}  // namespace

Variable* checkParameter(Context& context, const WrittenType& written, const WrittenDeclarator& declarator) {
  const WrittenQualifiers& qualifiers = written.qualifiers;
  const Type* type = checkCompleteType(context, declarator);
  EnumSet<Keyword> allowed{Keyword::Const, Keyword::In, Keyword::Out, Keyword::InOut, Keyword::Precise};
  if (type->innermost()->isImage()) allowed |= kMemoryKeywords;
  allowOnly(context, qualifiers, allowed, {}, "this parameter");
  if (written.defined) context.error(written.span, "a struct cannot be defined in a parameter list");

  Storage storage = Storage::InParameter;
  if (qualifiers.storage == Keyword::Out) storage = Storage::OutParameter;
  if (qualifiers.storage == Keyword::InOut) storage = Storage::InOutParameter;
  Variable* parameter = context.tree.makeVariable(declarator.name ? declarator.name->text() : "", type,
                                                  checkPrecision(context, written), storage);
  parameter->span = declarator.span;
  parameter->qualifiers.flags = qualifiers.values.flags;
  if (qualifiers.isConst && !parameter->isOutputParameter()) parameter->qualifiers.flags |= Flag::ConstParameter;
  if (parameter->isOutputParameter() && qualifiers.isConst)
    context.error(qualifiers.find(Keyword::Const)->span, "an output parameter cannot be 'const'");
  if (parameter->isOutputParameter() && type->holdsOpaque)
    context.error(declarator.span, "an output parameter cannot be of type '{}'", nameOf(type));
  return parameter;
}

Function* declareFunction(Context& context, const WrittenType& result, const Token& name,
                          ListRef<const Variable*> parameters, bool isDefinition) {
  const Type* returnType = checkResultType(context, result);
  Function* function = context.tree.makeFunction(name.text(), returnType, checkPrecision(context, result), parameters);
  function->span = name.span;
  if (function->isMain() && !parameters.empty()) context.error(parameters[0]->span, "'main' takes no parameters");
  if (function->isMain() && !returnType->isVoid() && !returnType->isError())
    context.error(result.span, "'main' must return 'void'").fix("write 'void'", result.span, "void");
  checkAgainstBuiltins(context, name, parameters);

  Binding* binding = context.scopes.declaredHere(*name.identifier);
  if (!binding || binding->kind != Binding::Kind::Functions)
    binding = &declareName(context, name, Binding::Kind::Functions);
  FunctionEntry* entry = binding->functions;
  while (entry && !std::ranges::equal(entry->function->parameters, parameters, {}, &Variable::type, &Variable::type))
    entry = entry->next;
  if (!entry) {
    binding->functions =
        context.tree.arena().make<FunctionEntry>(function, binding->functions, isDefinition, !isDefinition);
    return function;
  }

  Function& earlier = *entry->function;
  if (isDefinition && entry->defined) {
    context.error(name.span, "'{}' is already defined with these parameters", name.text())
        .note(earlier.span, "the first definition is here");
    return function;
  }
  if (!isDefinition && entry->hasPrototype && context.info.version == 100)
    context.error(name.span, "ESSL 1.00 allows only one prototype of '{}'", name.text())
        .note(earlier.span, "the first is here");
  checkSameSignature(context, earlier, *function);
  (isDefinition ? entry->defined : entry->hasPrototype) = true;
  if (earlier.returnType != returnType) return function;
  if (isDefinition) {
    earlier.parameters = function->parameters;
    earlier.span = name.span;
  }
  return &earlier;
}

Stmt checkReturn(Context& context, Expr value) {
  const Function& function = *context.function;
  const Type* wanted = function.returnType;
  if (!value) {
    if (!wanted->isVoid() && !wanted->isError())
      context.error(context.b.span(), "'{}' must return a value of type '{}'", function.name, nameOf(wanted));
  } else if (wanted->isVoid()) {
    context.error(value->span, "'{}' is 'void', so it cannot return a value", function.name);
  } else {
    value = checkValue(context, value, wanted, "leave a function that returns");
  }
  return context.b.returnValue(value);
}

}  // namespace refract::front
