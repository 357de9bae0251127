#include "core/front/parse/grammar.h"
#include "core/front/rules/suggestions.h"

namespace refract::front {

using enum TokenKind;

WrittenQualifiers Grammar::qualifiers() {
  WrittenQualifiers written;
  if (!isQualifier(keywordOf(tokens_.peek()))) return written;
  // More than there are groups of qualifiers: the rest would be repeats, which have been reported.
  std::array<const Token*, 16> keywords{};
  std::size_t count = 0;
  std::vector<LayoutItem> items;
  while (isQualifier(keywordOf(tokens_.peek()))) {
    const Token& keyword = tokens_.next();
    addQualifier(context_, written, keyword);
    if (keywordOf(keyword) == Keyword::Layout) layoutItems(written.values, items);
    if (count == keywords.size()) --count;
    keywords[count++] = &keyword;
    written.keywords = std::span(keywords).first(count);
  }
  written.keywords = b_.arena().copy(written.keywords);
  written.layout = b_.arena().copy(items);
  return written;
}

void Grammar::layoutItems(Qualifiers& values, std::vector<LayoutItem>& items) {
  const Token& open = tokens_.peek();
  tokens_.expect(LeftParen);
  do {
    if (!tokens_.sees(TokenKind::Identifier)) {
      tokens_.failExpecting("a layout qualifier");
      break;
    }
    const Token& name = tokens_.next();
    if (const auto item = checkLayoutItem(context_, name, tokens_.accept(Equal) ? conditional() : nullptr)) {
      applyLayoutItem(values, *item);
      items.push_back(*item);
    }
  } while (tokens_.accept(Comma));
  tokens_.expect(RightParen);
  tokens_.recoverAfterParenthesis(open);
}

const Type* Grammar::namedType(const Token& token) const {
  if (token.kind != TokenKind::Identifier) return nullptr;
  const Meaning& meaning = *token.identifier->meaning;
  if (meaning.keyword == Keyword::Type) return meaning.word->type;
  return meaning.binding && meaning.binding->kind == Binding::Kind::Struct ? meaning.binding->structure->type : nullptr;
}

WrittenType Grammar::type(const WrittenQualifiers& written) {
  const Token& first = tokens_.peek();
  WrittenType result{.qualifiers = written, .span = first.span};
  if (const Type* named = namedType(first)) {
    tokens_.next();
    if (keywordOf(first) == Keyword::Type) context_.requireWord(first.identifier->meaning->word->availability, first);
    result.type = named;
  } else if (tokens_.sees(Keyword::Struct)) {
    result.defined = structDefinition();
    result.type = result.defined->type;
  } else if (const TokenKind second = tokens_.peek(1).kind;
             tokens_.sees(TokenKind::Identifier) && tokens_.sees(Keyword::None) &&
             (second == Semicolon || second == Comma || second == Equal || second == RightParen ||
              (second == LeftParen && !first.identifier->meaning->word))) {
    context_.error(first.span, "'{}' needs a type before it", first.text());
    return result;
  } else if (tokens_.sees(TokenKind::Identifier) && keywordOf(first) <= Keyword::Reserved) {
    const Binding* binding = tokens_.next().identifier->meaning->binding;
    if (keywordOf(first) == Keyword::Reserved)
      context_.error(first.span, "'{}' is a reserved word", first.text());
    else if (!binding)
      reportUndeclared(context_, first, NameRole::Type);
    else if (binding->kind != Binding::Kind::Broken)
      context_.error(first.span, "'{}' is not a type here", first.text())
          .note(binding->span, "this declaration is the one in scope");
    // It was some other kind of word, unless a name or an array size follows.
    if (!tokens_.sees(LeftBracket) && (!tokens_.sees(TokenKind::Identifier) || !tokens_.sees(Keyword::None)))
      tokens_.fail();
  } else {
    tokens_.failExpecting("a type");
  }
  result.type = arraySizes(result.type);
  result.span = tokens_.spanFrom(first);
  return result;
}

Struct* Grammar::structDefinition() {
  const Nesting nesting(*this);
  const Token& first = tokens_.next();
  const Token* name = tokens_.sees(LeftBrace) ? nullptr : tokens_.expectName("a struct");
  std::vector<Field> fields;
  const std::size_t errorsBefore = context_.errorCount();
  members([&](const WrittenType& written, const WrittenDeclarator& member) {
    addStructField(context_, fields, written, member);
  });
  from(first);
  Struct* made = declareStruct(context_, name, tokens_.sees(TokenKind::Identifier) ? &tokens_.peek() : nullptr, fields);
  context_.structExtents[made->id].incomplete = context_.errorCount() > errorsBefore;
  return made;
}

void Grammar::members(FunctionRef<void(const WrittenType&, const WrittenDeclarator&)> add) {
  tokens_.expect(LeftBrace);
  while (!tokens_.sees(RightBrace) && !tokens_.sees(End) && !context_.gaveUp()) {
    const Token& first = tokens_.peek();
    context_.beginStatement();
    const WrittenType written = type(qualifiers());
    if (written.defined)
      context_.error(written.defined->span, "a struct cannot be defined inside a struct or block; define it before");
    do {
      if (const WrittenDeclarator member = declarator(written, "a member"); member.name) add(written, member);
    } while (tokens_.accept(Comma));
    tokens_.expect(Semicolon);
    tokens_.recoverAfterStatement(first);
  }
  context_.beginStatement();
  tokens_.expect(RightBrace);
}

const Type* Grammar::arraySizes(const Type* element) {
  const Token& open = tokens_.peek();
  if (!tokens_.accept(LeftBracket)) return element;
  const Nesting nesting(*this);
  const auto length = tokens_.sees(RightBracket) ? Type::kUnsized : checkArraySize(context_, conditional());
  tokens_.expect(RightBracket);
  const Span span = tokens_.spanFrom(open);
  element = arraySizes(element);
  return length ? checkArrayOf(context_, element, *length, span) : kErrorType;
}

WrittenDeclarator Grammar::declarator(const WrittenType& written, std::string_view of) {
  const Token* name = tokens_.expectName(of);
  return {name, arraySizes(written.type), name ? name->span : written.span};
}

}  // namespace refract::front
