#include "core/front/rules/declaration_rules.h"
#include "core/front/rules/expression_rules.h"

namespace refract::front {
namespace {

// Before ESSL 3.10, qualifiers must come in this order. A declaration can have one keyword of each group, memory aside.
enum class Group : std::uint8_t {
  Precise,
  Invariant,
  Interpolation,
  Layout,
  Auxiliary,
  Const,
  Storage,
  Memory,
  Precision
};

Group groupOf(Keyword keyword) {
  if (keyword == Keyword::Layout) return Group::Layout;
  if (keyword == Keyword::Const) return Group::Const;
  if (keyword <= Keyword::InOut) return Group::Storage;
  if (keyword <= Keyword::Highp) return Group::Precision;
  if (keyword <= Keyword::NoPerspective) return Group::Interpolation;
  if (keyword <= Keyword::Patch) return Group::Auxiliary;
  if (keyword == Keyword::Invariant) return Group::Invariant;
  return keyword == Keyword::Precise ? Group::Precise : Group::Memory;
}

Keyword keywordOf(const Token& token) { return token.identifier->meaning->keyword; }

template <class Enum>
Enum counterpart(Keyword keyword, Keyword first, Enum firstValue) {
  return static_cast<Enum>(static_cast<int>(keyword) - static_cast<int>(first) + static_cast<int>(firstValue));
}

void checkAgainstEarlier(Context& context, const Token& earlier, const Token& later) {
  const Group first = groupOf(keywordOf(earlier));
  const Group second = groupOf(keywordOf(later));
  const bool anyOrder = context.info.version >= 310;
  if (keywordOf(earlier) == keywordOf(later)) {
    if (first != Group::Layout || !anyOrder) context.error(later.span, "'{}' is written twice", later.text());
  } else if (first == second && first != Group::Memory) {
    context.error(later.span, "'{}' cannot be combined with '{}'", later.text(), earlier.text());
  } else if (first > second && !anyOrder && first != Group::Layout) {
    context.error(later.span, "'{}' must come before '{}' in {}", later.text(), earlier.text(),
                  versionName(context.info.version));
  }
}

void checkKeywordExists(Context& context, const Token& keyword) {
  const bool isAttribute = keywordOf(keyword) == Keyword::Attribute;
  if (context.info.version == 100 || (!isAttribute && keywordOf(keyword) != Keyword::Varying)) {
    context.requireWord(keyword.identifier->meaning->word->availability, keyword);
    return;
  }
  const std::string modern = isAttribute || context.info.stage == Stage::Fragment ? "in" : "out";
  context.error(keyword.span, "'{}' is written '{}' in {}", keyword.text(), modern, versionName(context.info.version))
      .fix(fmt::format("write '{}'", modern), keyword.span, modern);
}

bool canBeInvariant(const ShaderInfo& info, const Variable& variable) {
  if (variable.storage == Storage::Output || variable.storage == Storage::Fetched) return true;
  if (info.version > 100 || info.stage != Stage::Fragment || variable.storage != Storage::Input) return false;
  return variable.builtin != BuiltinVariable::FrontFacing;
}

}  // namespace

void addQualifier(Context& context, WrittenQualifiers& written, const Token& keyword) {
  checkKeywordExists(context, keyword);
  for (const Token* earlier : written.keywords) checkAgainstEarlier(context, *earlier, keyword);
  const Keyword word = keywordOf(keyword);
  switch (groupOf(word)) {
    case Group::Layout: break;
    case Group::Const: written.isConst = true; break;
    case Group::Storage: written.storage = word; break;
    case Group::Precision: written.precision = counterpart(word, Keyword::Lowp, Precision::Low); break;
    case Group::Interpolation:
      written.values.interpolation = counterpart(word, Keyword::Smooth, Interpolation::Smooth);
      break;
    default: written.values.flags |= counterpart(word, Keyword::Centroid, Flag::Centroid);
  }
}

void allowOnly(Context& context, const WrittenQualifiers& written, EnumSet<Keyword> keywords, LayoutIds layout,
               std::string_view what) {
  for (const Token* token : written.keywords) {
    const Group group = groupOf(keywordOf(*token));
    if (group != Group::Precision && group != Group::Layout && !keywords.has(keywordOf(*token)))
      context.error(token->span, "{} cannot be '{}'", what, token->text());
  }
  for (const LayoutItem& item : written.layout)
    if (!layout.has(item.id)) context.error(item.span, "{} cannot have the layout qualifier '{}'", what, item.name);
}

Precision checkPrecision(Context& context, const WrittenType& written) {
  const Precision given = written.qualifiers.precision;
  if (!written.type->takesPrecision()) {
    if (given != Precision::None && !written.type->innermost()->isError()) {
      const Span span = written.qualifiers.find(Keyword::Lowp, Keyword::Highp)->span;
      context.error(span, "'{}' takes no precision", nameOf(written.type))
          .fix("remove it", {span.begin, written.span.begin}, "");
    }
    return Precision::None;
  }
  const Precision precision = given != Precision::None ? given : context.scopes.defaultPrecision(written.type);
  if (written.type->innermost() == kAtomicCounter && precision != Precision::High)
    context.error(written.span, "an atomic counter can only be highp");
  if (precision != Precision::None) return precision;

  const std::string_view key = Scopes::precisionKey(written.type)->name;
  const std::string statement = fmt::format("precision highp {};", key);
  const Span place{context.source.directivesEnd, context.source.directivesEnd};
  context
      .error(written.span, "'{}' needs a precision: a {} shader has no default for '{}'", nameOf(written.type),
             nameOf(context.info.stage), key)
      .fix(fmt::format("add '{}'", statement), place, statement + '\n');
  context.scopes.assumeDefaultPrecision(written.type, Precision::High);
  return Precision::High;
}

Stmt checkPrecisionStatement(Context& context, Precision precision, const WrittenType& written) {
  const Type* type = written.type;
  if (type->innermost()->isError()) return nullptr;
  if (type != kFloat && type != kInt && !type->isOpaque()) {
    Diagnostic& message = context.error(
        written.span, "a default precision is set for 'float', 'int' or an opaque type, not for '{}'", nameOf(type));
    if (!type->takesPrecision()) return nullptr;
    type = Scopes::precisionKey(type);
    message.fix(fmt::format("write '{}'", type->name), written.span, std::string(type->name));
  }
  if (type == kAtomicCounter && precision != Precision::High)
    context.error(written.span, "an atomic counter can only be highp");
  else
    context.scopes.setDefaultPrecision(type, precision);
  return context.b.defaultPrecision(precision, type);
}

Stmt checkRequalification(Context& context, const WrittenQualifiers& written, const Token& name) {
  allowOnly(context, written, {Keyword::Invariant, Keyword::Precise}, {}, "a variable that is already declared");
  if (written.precision != Precision::None)
    context.error(name.span, "the precision of '{}' cannot be changed", name.text());
  const Binding* binding = name.identifier->meaning->binding;
  Variable* variable = binding ? binding->variable : findBuiltinVariable(context, name);
  if (binding && binding->kind != Binding::Kind::Variable) {
    if (binding->kind != Binding::Kind::Broken)
      context.error(name.span, "'{}' is not a variable of its own", name.text());
    return nullptr;
  }
  if (!variable) return nullptr;

  const Flags flags = written.values.flags & Flags{Flag::Invariant, Flag::Precise};
  if (flags.has(Flag::Invariant)) {
    if (!context.scopes.isGlobal())
      context.error(name.span, "a variable can be made invariant only outside functions");
    else if (!canBeInvariant(context.info, *variable))
      context.error(name.span, "'{}' cannot be invariant: only {} can", name.text(),
                    context.info.version == 100 ? "varyings and outputs" : "outputs");
    else if (variable->mentioned)
      context.error(name.span, "'{}' must be made invariant before it is used", name.text());
  }
  variable->qualifiers.flags |= flags;
  const Span span = context.b.span();
  const Expr target = context.b.at(name.span).ref(variable);
  return context.b.at(span).requalify(flags, target);
}

}  // namespace refract::front
