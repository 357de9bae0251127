#include "core/ast/rewriter.h"
#include "core/ast/walk.h"
#include "core/base/stack.h"
#include "core/front/rules/declaration_rules.h"
#include "core/front/rules/expression_rules.h"

namespace refract::front {
namespace {

using enum BuiltinVariable;

bool isDistance(BuiltinVariable builtin) { return builtin == ClipDistance || builtin == CullDistance; }
bool isFetch(BuiltinVariable builtin) { return builtin >= LastFragData && builtin <= LastFragStencil; }

bool mayBeRedeclared(Context& context, const Variable& variable, const Token& name) {
  const std::string what = fmt::format("redeclaring '{}'", name.text());
  if (variable.builtin == FragDepth) return context.require(onlyWith(Extension::ExtConservativeDepth), name.span, what);
  if (variable.builtin == Position || variable.builtin == PointSize)
    return context.require(onlyWith(Extension::ExtSeparateShaderObjects), name.span, what);
  if (isDistance(variable.builtin) || isFetch(variable.builtin)) return true;
  context.error(name.span, "'{}' is built in, and cannot be declared again", name.text());
  return false;
}

// Takes over the size of an array of distances. Any other built-in must keep its type.
bool adoptType(Context& context, Variable& variable, const Type* type, Span span) {
  if (variable.mentioned) {
    context.error(span, "'{}' must be redeclared before it is used", variable.name);
    return false;
  }
  if (isDistance(variable.builtin) && type->isArray() && type->element == kFloat) {
    if (type->isUnsizedArray()) return true;
    if (type->length > static_cast<std::uint32_t>(context.limits.maxClipDistances)) {
      context.error(span, "the device has only {} clip and cull distances", context.limits.maxClipDistances);
      return false;
    }
    variable.type = type;
    context.distancesUsed[variable.builtin == CullDistance ? 1 : 0] = type->length;
  }
  // Its size is gl_MaxDrawBuffers on paper, even where only the first element can be reached.
  if (variable.builtin == LastFragData &&
      type == context.tree.arrayOf(kVec4, static_cast<std::uint32_t>(context.limits.maxDrawBuffers)))
    type = variable.type;
  if (type != variable.type && !type->isError())
    context.error(span, "'{}' must keep its type, '{}'", variable.name, nameOf(variable.type));
  context.redeclared |= variable.builtin;
  return type == variable.type;
}

}  // namespace

const Declarator* redeclareBuiltin(Context& context, const WrittenType& written, const WrittenDeclarator& declarator,
                                   Expr initializer) {
  const Token& name = *declarator.name;
  Variable* variable = findBuiltinVariable(context, name);
  if (!variable || !mayBeRedeclared(context, *variable, name) ||
      !adoptType(context, *variable, declarator.type, name.span))
    return nullptr;

  const WrittenQualifiers& qualifiers = written.qualifiers;
  const Keyword direction = variable->storage == Storage::Input ? Keyword::In : Keyword::Out;
  const Keyword storage = context.info.version == 100 ? Keyword::Varying : direction;
  const bool takesStorage = !isFetch(variable->builtin);
  LayoutIds layout;
  if (variable->builtin == FragDepth) layout = LayoutId::Depth;
  if (variable->builtin == LastFragData) layout = LayoutId::NonCoherent;
  allowOnly(
      context, qualifiers,
      takesStorage ? EnumSet<Keyword>{storage, direction, Keyword::Invariant, Keyword::Precise} : EnumSet<Keyword>{},
      layout, fmt::format("'{}'", name.text()));
  if (takesStorage && qualifiers.storage == Keyword::None && context.info.version > 100)
    context.error(name.span, "'{}' must be redeclared as '{}'", name.text(), direction == Keyword::In ? "in" : "out");
  if (initializer) context.error(initializer->span, "a built-in cannot have an initialiser");

  variable->qualifiers = qualifiers.values;
  if (qualifiers.precision != Precision::None) variable->precision = qualifiers.precision;
  variable->span = name.span;
  // An open size is settled by use, so that declaration says nothing.
  return declarator.type->isUnsizedArray() ? nullptr : context.b.declarator(variable, nullptr);
}

void redeclarePerVertex(Context& context, Storage storage, const Token& name, const std::vector<Field>& fields,
                        const WrittenDeclarator& instance) {
  const Stage stage = context.info.stage;
  std::string_view expected;
  if (storage == Storage::Input)
    expected = "gl_in";
  else if (stage == Stage::TessControl)
    expected = "gl_out";
  const bool exists =
      stage < Stage::Fragment && (storage == Storage::Output || (storage == Storage::Input && stage != Stage::Vertex));
  if (!exists) {
    context.error(name.span, "a {} shader has no such gl_PerVertex block", nameOf(stage));
    return;
  }
  if ((instance.name ? instance.name->text() : "") != expected || instance.type->isArray() == expected.empty()) {
    context.error(instance.span, "this gl_PerVertex block must be redeclared {}",
                  expected.empty() ? "without an instance name" : fmt::format("as '{}[]'", expected));
    return;
  }

  BuiltinVariables missing{Position, PointSize, ClipDistance, CullDistance};
  for (const Field& field : fields) {
    const Word* word = findWord(field.name);
    const BuiltinVariable builtin = word && !word->variables.empty() ? word->variables[0].builtin : None;
    if (!missing.has(builtin)) {
      context.error(field.span, "gl_PerVertex has no member named '{}'", field.name);
      continue;
    }
    missing -= builtin;
    if (!expected.empty()) {
      if (field.type->innermost() != word->variables[0].type)
        context.error(field.span, "'{}' must keep its type", field.name);
      continue;
    }
    Variable& variable = *context.tree.builtinVariable(builtin);
    if (adoptType(context, variable, field.type, field.span)) variable.qualifiers.flags |= field.qualifiers.flags;
  }
  if (expected.empty()) context.withheld = missing;
}

const Program* sizeDistances(Context& context, const Program* program) {
  const BuiltinVariables used = context.info.mentionedBuiltins & BuiltinVariables{ClipDistance, CullDistance};
  if (used.empty() || context.hasErrors()) return program;
  onStackFor(program->depth, [&] {
    // Each reference to an array of open size must be the base of an index.
    std::vector<const Node*> indexed;
    forEach<Index>(program, Trait::BuiltinUse, [&](const Index& index) { indexed.push_back(index.base()); });
    std::ranges::sort(indexed);
    Span lastUse;
    forEach<VariableRef>(program, Trait::BuiltinUse, [&](const VariableRef& reference) {
      const BuiltinVariable builtin = reference.variable->builtin;
      if (!isDistance(builtin)) return;
      lastUse = reference.span;
      if (!context.redeclared.has(builtin) &&
          !std::ranges::binary_search(indexed, static_cast<const Node*>(&reference)))
        context.error(reference.span, "'{}' must be redeclared with a size before it is used as a whole",
                      reference.variable->name);
    });
    const auto [clip, cull] = context.distancesUsed;
    if (clip + cull > static_cast<std::uint32_t>(context.limits.maxClipDistances))
      context.error(lastUse, "{} clip and {} cull distances are more than the device's {} together", clip, cull,
                    context.limits.maxClipDistances);
    if (context.hasErrors()) return;

    for (const BuiltinVariable builtin : used)
      context.tree.builtinVariable(builtin)->type = context.tree.arrayOf(kFloat, builtin == ClipDistance ? clip : cull);
    program = rewrite<VariableRef>(program, context.b, Trait::BuiltinUse, [&](const VariableRef& reference) -> Expr {
      return isDistance(reference.variable->builtin) ? context.b.ref(reference.variable) : &reference;
    });
  });
  return program;
}

}  // namespace refract::front
