#include "core/ast/resources.h"
#include "core/ast/walk.h"
#include "core/base/stack.h"
#include "core/front/rules/declaration_rules.h"
#include "core/front/rules/expression_rules.h"

namespace refract::front {
namespace {

Storage storageOutsideFunctions(Context& context, const Token& keyword) {
  const Stage stage = context.info.stage;
  const auto graphicsOnly = [&](Storage storage) {
    const bool lent = context.info.enabled(Extension::ExtSeparateShaderObjects);
    context.requireWord(since(lent ? 100 : 300).in(kGraphicsStages), keyword);
    return storage;
  };
  switch (keyword.identifier->meaning->keyword) {
    case Keyword::Attribute: context.requireWord(Availability{}.in(Stage::Vertex), keyword); return Storage::Input;
    case Keyword::Varying: return stage == Stage::Fragment ? Storage::Input : Storage::Output;
    case Keyword::Uniform: return Storage::Uniform;
    case Keyword::Buffer: return Storage::Buffer;
    case Keyword::Shared: context.requireWord(Availability{}.in(Stage::Compute), keyword); return Storage::Shared;
    case Keyword::In: return graphicsOnly(Storage::Input);
    case Keyword::Out: return graphicsOnly(Storage::Output);
    default:
      if (context.info.version == 100)
        context.error(keyword.span, "only a parameter can be 'inout'");
      else
        context.require(feature::kFramebufferFetch.in(Stage::Fragment), keyword.span,
                        "'inout' outside a parameter list");
      return Storage::Fetched;
  }
}

// The first part of an expression that keeps it from being constant.
Expr firstVariablePart(Expr expression) {
  for (bool descended = true; descended;) {
    descended = false;
    if (expression->is<Call>() || expression->is<Assign>()) break;
    for (const Node* child : expression->children()) {
      if (static_cast<Expr>(child)->constant) continue;
      expression = static_cast<Expr>(child);
      descended = true;
      break;
    }
  }
  return expression;
}

// Old WebGL content computes globals from uniforms and other globals.
bool isToleratedInWebGl1(Expr initializer) {
  if (initializer->holds({Trait::SideEffect, Trait::TextureLookup, Trait::InputOutputUse})) return false;
  bool tolerated = true;
  onStackFor(initializer->depth, [&] {
    forEach<VariableRef>(initializer, Trait::BuiltinUse, [&](const VariableRef& reference) {
      tolerated = tolerated && (reference.constant || reference.variable->storage == Storage::Uniform);
    });
  });
  return tolerated;
}

void checkConstancy(Context& context, const Variable& variable, Expr initializer) {
  if (initializer->constant || initializer->holds(NodeKind::Invalid)) return;
  const Span culprit = firstVariablePart(initializer)->span;
  if (variable.storage == Storage::Constant) {
    context.error(culprit, "the constant '{}' needs a constant expression, and this is not one", variable.name);
    return;
  }
  if (variable.storage != Storage::Global || context.info.enabled(Extension::ExtShaderNonConstantGlobalInitializers))
    return;
  if (context.info.version == 100 && context.info.isWebGl() && isToleratedInWebGl1(initializer))
    context.warning(culprit,
                    "the initialiser of the global '{}' is not constant; only WebGL 1 shaders get away with that",
                    variable.name);
  else
    context.error(culprit, "the global '{}' needs a constant expression, and this is not one", variable.name)
        .note({}, "assign it at the start of 'main' instead");
}

Expr checkInitializer(Context& context, Variable& variable, Expr initializer) {
  if (variable.storage > Storage::Constant) {
    context.error(initializer->span, "'{}' cannot have an initialiser: {}", variable.name,
                  variable.storage == Storage::Shared ? "it is shared" : "it belongs to the shader's interface");
    return context.b.invalid({initializer});
  }
  if (!variable.type->isError() && !isBroken(initializer) &&
      !checkCopyable(context, variable.type, initializer->span, "initialised"))
    return context.b.invalid({initializer});
  initializer = checkValue(context, initializer, variable.type, "initialise");
  checkConstancy(context, variable, initializer);
  if (variable.storage == Storage::Constant) variable.constant = initializer->constant;
  return initializer;
}

void checkQualifiers(Context& context, const WrittenQualifiers& written, Variable& variable) {
  if (variable.type->holdsOpaque && variable.storage != Storage::Uniform) {
    context.error(variable.span, "a variable of type '{}' must be a uniform or a parameter", nameOf(variable.type));
    variable.type = kErrorType;
    return;
  }
  switch (variable.storage) {
    case Storage::Uniform: checkUniform(context, written, variable); break;
    case Storage::Input:
    case Storage::Output:
    case Storage::Fetched: checkVarying(context, written, variable); break;
    case Storage::Buffer: context.error(variable.span, "a buffer variable must be a member of a block"); break;
    case Storage::Shared:
      allowOnly(context, written, {Keyword::Shared, Keyword::Precise}, {}, "a shared variable");
      break;
    default:
      allowOnly(context, written, {Keyword::Const, Keyword::Precise, written.storage}, {},
                context.scopes.isGlobal() ? "a plain global variable" : "a local variable");
  }
}

}  // namespace

void checkNewName(Context& context, const Token& name) {
  const std::string_view text = name.text();
  if (text.starts_with("gl_")) {
    context.error(name.span, "names that start with 'gl_' are reserved");
  } else if (context.info.isWebGl() && (text.starts_with("webgl_") || text.starts_with("_webgl_"))) {
    context.error(name.span, "names that start with 'webgl_' or '_webgl_' are reserved");
  } else if (text.find("__") != std::string_view::npos) {
    if (context.info.isWebGl())
      context.error(name.span, "names that contain '__' are reserved");
    else
      context.warning(name.span, "names that contain '__' are reserved, and some drivers refuse them");
  }
}

Binding& declareName(Context& context, const Token& name, Binding::Kind kind) {
  const Binding* earlier = context.scopes.declaredHere(*name.identifier);
  if (!earlier) {
    checkNewName(context, name);
  } else if (earlier->kind != Binding::Kind::Broken) {
    context.error(name.span, "'{}' is already declared in this scope", name.text())
        .note(earlier->span, "the first declaration is here");
    kind = Binding::Kind::Broken;  // later uses may mean either
  }
  return context.scopes.bind(*name.identifier, name.span, kind);
}

Storage checkStorage(Context& context, const WrittenQualifiers& written) {
  const Storage plain = context.scopes.isGlobal() ? Storage::Global : Storage::Local;
  if (written.storage == Keyword::None) return written.isConst ? Storage::Constant : plain;
  const Token& keyword = *written.find(written.storage);
  if (context.scopes.isGlobal()) return storageOutsideFunctions(context, keyword);
  context.error(keyword.span, "a variable inside a function cannot be '{}'", keyword.text());
  return plain;
}

const Declarator* declareVariable(Context& context, const WrittenType& written, Storage storage, Precision precision,
                                  const WrittenDeclarator& declarator, Expr initializer) {
  const Token& name = *declarator.name;
  Variable& variable = *context.tree.makeVariable(name.text(), declarator.type, precision, storage);
  variable.span = name.span;
  variable.qualifiers = written.qualifiers.values;

  WrittenDeclarator sized = declarator;
  if (initializer && hasOpenSize(sized.type))
    sized.type = isBroken(initializer) ? kErrorType : sizedLike(context, sized.type, initializer->type);
  const bool sizedByStage =
      sized.type->isUnsizedArray() && !hasOpenSize(sized.type->element) && isPerVertex(variable, context.info.stage);
  if (!sizedByStage) variable.type = checkCompleteType(context, sized);

  if (!variable.type->isError()) checkQualifiers(context, written.qualifiers, variable);
  if (initializer)
    initializer = checkInitializer(context, variable, initializer);
  else if (storage == Storage::Constant)
    context.error(name.span, "the constant '{}' needs an initialiser", name.text());
  // Without its value, every array size and case label made from it would be reported too.
  if (storage == Storage::Constant && !variable.constant) variable.type = kErrorType;

  declareName(context, name, Binding::Kind::Variable).variable = &variable;
  if (storage >= Storage::Input && storage <= Storage::Buffer) context.interface.push_back(&variable);
  return context.b.declarator(&variable, initializer);
}

void checkEmptyDeclaration(Context& context, const WrittenType& written, Storage storage) {
  if (written.type == kAtomicCounter && storage == Storage::Uniform) {
    placeCounters(context, written.qualifiers, 0, written.span);
  } else if (hasOpenSize(written.type)) {
    checkCompleteType(context, {nullptr, written.type, written.span});
  } else if (!written.defined && !written.type->isError()) {
    context.warning(written.span, "this declares nothing");
  }
}

}  // namespace refract::front
