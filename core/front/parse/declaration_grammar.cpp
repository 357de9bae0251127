#include "core/front/parse/grammar.h"

namespace refract::front {
namespace {

using enum TokenKind;

bool isWord(const Token& token) { return token.kind == TokenKind::Identifier; }
bool isName(const Token& token) { return isWord(token) && keywordOf(token) == Keyword::None; }

bool namesBuiltinVariable(const Token& name) {
  const Word* word = name.identifier->meaning->word;
  return word && !word->variables.empty();
}

}  // namespace

bool Grammar::seesDeclaration() const {
  const Token& first = tokens_.peek();
  if (!isWord(first)) return false;
  const Keyword keyword = keywordOf(first);
  if (isQualifier(keyword) || keyword == Keyword::Struct || keyword == Keyword::Precision) return true;
  if (!namedType(first)) {
    // Two words in a row are a declaration with a type that does not exist, unless a `;` is missing between them.
    const Binding* binding = first.identifier->meaning->binding;
    const TokenKind third = tokens_.peek(2).kind;
    const bool declares = !binding || (!tokens_.peek(1).startsLine && (third == Equal || third == Semicolon));
    return keyword <= Keyword::Reserved && isWord(tokens_.peek(1)) && declares;
  }
  std::ptrdiff_t ahead = 1;
  while (tokens_.peek(ahead).kind == LeftBracket) ahead = tokens_.pastGroup(ahead);
  return tokens_.peek(ahead).kind != LeftParen;
}

bool Grammar::seesFunctionDefinition() const {
  return tokens_.peek(2).kind == LeftParen && isName(tokens_.peek(1)) && namedType(tokens_.peek()) &&
         tokens_.peek(tokens_.pastGroup(2)).kind == LeftBrace;
}

Stmt Grammar::declaration() {
  const Token& first = tokens_.peek();
  if (tokens_.sees(Keyword::Precision)) return precisionStatement();
  const WrittenQualifiers written = qualifiers();
  if (!written.keywords.empty()) {
    if (tokens_.accept(Semicolon)) {
      declareDefaults(context_, written, tokens_.spanFrom(first));
      return nullptr;
    }
    const TokenKind second = tokens_.peek(1).kind;
    if (isName(tokens_.peek()) && second == LeftBrace) return interfaceBlock(first, written);
    const bool requalifies =
        written.values.flags.hasAny({Flag::Invariant, Flag::Precise}) && (second == Semicolon || second == Comma);
    if (requalifies && isName(tokens_.peek()) && !namedType(tokens_.peek())) return requalification(first, written);
  }
  const WrittenType result = type(written);
  if (result.type->isArray() && context_.info.version == 100 && tokens_.peek(1).kind != LeftParen) {
    if (context_.info.isWebGl())
      context_.error(result.span, "in ESSL 1.00 the size of an array goes after its name");
    else
      context_.warning(result.span, "in ESSL 1.00, some drivers want the size of an array after its name");
  }
  return isWord(tokens_.peek()) && tokens_.peek(1).kind == LeftParen ? function(first, result)
                                                                     : variables(first, result);
}

Stmt Grammar::precisionStatement() {
  const Token& first = tokens_.next();
  if (const Keyword keyword = keywordOf(tokens_.peek()); keyword < Keyword::Lowp || keyword > Keyword::Highp) {
    const Type* meant = namedType(tokens_.peek());
    if (meant) context_.scopes.setDefaultPrecision(meant, Precision::High);
    tokens_.failExpecting("'lowp', 'mediump' or 'highp'");
    return nullptr;
  }
  WrittenQualifiers written;
  addQualifier(context_, written, tokens_.next());
  const WrittenType named = type({});
  tokens_.expect(Semicolon);
  from(first);
  return checkPrecisionStatement(context_, written.precision, named);
}

Stmt Grammar::requalification(const Token& first, const WrittenQualifiers& written) {
  std::vector<Stmt> made;
  do {
    const Token* name = tokens_.expectName("a variable");
    from(first);
    if (name) made.push_back(checkRequalification(context_, written, *name));
  } while (tokens_.accept(Comma));
  tokens_.expect(Semicolon);
  return b_.sequence(made);
}

Stmt Grammar::variables(const Token& first, const WrittenType& written) {
  const Storage storage = checkStorage(context_, written.qualifiers);
  const bool redeclares = context_.scopes.isGlobal() && isWord(tokens_.peek()) && namesBuiltinVariable(tokens_.peek());
  const Precision precision = redeclares ? Precision::None : checkPrecision(context_, written);
  const std::size_t firstDeclarator = declarators_.size();

  // A struct whose `;` is missing is followed by the next declaration's type, which is no name of a variable.
  const bool structEnds =
      written.defined && tokens_.peek().startsLine && (!isName(tokens_.peek()) || isWord(tokens_.peek(1)));
  bool more = !tokens_.sees(Semicolon) && !tokens_.sees(Comma) && !structEnds;
  if (!more) {
    checkEmptyDeclaration(context_, written, storage);
    more = tokens_.accept(Comma);
  }
  const Token* last = nullptr;
  for (; more; more = tokens_.accept(Comma)) {
    const WrittenDeclarator name = declarator(written, "a variable");
    const Expr initializer = tokens_.accept(Equal) ? assignment() : nullptr;
    if (!name.name) break;
    from(*name.name);
    const Declarator* made = redeclares ? redeclareBuiltin(context_, written, name, initializer)
                                        : declareVariable(context_, written, storage, precision, name, initializer);
    if (made) declarators_.push_back(made);
    last = initializer ? nullptr : name.name;
  }
  tokens_.expect(Semicolon);
  // It may have been a function that lacks its `(`.
  if (tokens_.failed() && last && !redeclares) last->identifier->meaning->binding->kind = Binding::Kind::Broken;
  const Stmt made = from(first).declaration(std::span(declarators_).subspan(firstDeclarator));
  declarators_.resize(firstDeclarator);
  return made;
}

Stmt Grammar::interfaceBlock(const Token& first, const WrittenQualifiers& written) {
  WrittenBlock parts{written, checkStorage(context_, written), tokens_.next()};
  if (!context_.scopes.isGlobal() && written.storage == Keyword::None)
    context_.error(parts.name.span, "a block must be declared outside functions");
  members(
      [&](const WrittenType& type, const WrittenDeclarator& member) { addBlockField(context_, parts, type, member); });
  const bool nextDeclaration = tokens_.peek().startsLine && (!isName(tokens_.peek()) || isWord(tokens_.peek(1)));
  const Token* instance =
      isWord(tokens_.peek()) && !nextDeclaration ? tokens_.expectName("a block's instance") : nullptr;
  const Stmt made = declareBlock(context_, parts, instance, [&](const Type* block) {
    const Type* sized = instance ? arraySizes(block) : block;
    tokens_.expect(Semicolon);
    from(first);
    return sized;
  });
  return made;
}

void Grammar::parameters(std::vector<const Variable*>& variables, std::vector<const Token*>& names) {
  tokens_.expect(LeftParen);
  if (namedType(tokens_.peek()) == kVoid && tokens_.peek(1).kind == RightParen) tokens_.next();
  if (tokens_.accept(RightParen)) return;
  do {
    const WrittenType written = type(qualifiers());
    const WrittenDeclarator name = isWord(tokens_.peek()) ? declarator(written, "a parameter")
                                                          : WrittenDeclarator{nullptr, written.type, written.span};
    variables.push_back(checkParameter(context_, written, name));
    names.push_back(name.name);
  } while (tokens_.accept(Comma));
  tokens_.expect(RightParen);
}

Stmt Grammar::function(const Token& first, const WrittenType& result) {
  const Token* name = tokens_.expectName("a function");
  std::vector<const Variable*> variables;
  std::vector<const Token*> names;
  parameters(variables, names);
  if (!name) return nullptr;
  if (!context_.scopes.isGlobal()) {
    context_.error(name->span, "a function must be declared outside other functions");
    tokens_.fail();
    return nullptr;
  }
  if (tokens_.failed()) {
    if (!name->identifier->meaning->binding) context_.scopes.bind(*name->identifier, name->span, Binding::Kind::Broken);
    return nullptr;
  }
  const bool isDefinition = tokens_.sees(LeftBrace) || (!tokens_.sees(Semicolon) && tokens_.unmatchedBrace());
  const Function* declared = declareFunction(context_, result, *name, variables, isDefinition);
  if (isDefinition) return functionBody(first, *declared, names);

  context_.scopes.enter();
  for (const Token* parameter : names)
    if (parameter) declareName(context_, *parameter, Binding::Kind::Variable);
  context_.scopes.leave();
  tokens_.expect(Semicolon);
  return from(first).prototype(declared);
}

Stmt Grammar::functionBody(const Token& first, const Function& function, std::span<const Token* const> names) {
  const std::size_t errorsBefore = context_.errorCount();
  context_.function = &function;
  context_.scopes.enter();
  for (std::size_t i = 0; i < names.size(); ++i)
    if (names[i])
      declareName(context_, *names[i], Binding::Kind::Variable).variable = &changeable(*function.parameters[i]);
  // Only ESSL 1.00 lets a local hide a parameter, and WebGL not even there.
  const bool ownScope = context_.info.version == 100 && !context_.info.isWebGl();
  if (ownScope) context_.scopes.enter();
  const Stmt statements = block();
  if (ownScope) context_.scopes.leave();
  context_.scopes.leave();
  context_.function = nullptr;

  const bool needsResult = !function.returnType->isVoid() && !function.returnType->isError() && !function.isMain();
  if (needsResult && !statements->holds(NodeKind::Return) && context_.errorCount() == errorsBefore)
    context_.error(function.span, "'{}' must return a value of type '{}', but has no return statement", function.name,
                   nameOf(function.returnType));
  functionCutShort_ = false;
  return from(first).define(&function, statements);
}

}  // namespace refract::front
