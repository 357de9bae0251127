#include "core/language/name_index.h"

#include "core/base/stack.h"
#include "core/front/preprocess/lexer.h"
#include "core/translate/symbol_text.h"

namespace refract::language {
namespace {

using front::TokenKind;

NameKind kindOf(const Variable& variable) {
  if (variable.storage == Storage::Constant) return NameKind::Constant;
  if (variable.storage == Storage::Uniform || variable.storage == Storage::Buffer) return NameKind::Uniform;
  return variable.storage >= Storage::Input && variable.storage <= Storage::Fetched ? NameKind::Varying
                                                                                    : NameKind::Variable;
}

// Past the last lexeme on the line of `first`.
std::size_t endOfLine(std::span<const Lexeme> lexemes, std::size_t first) {
  std::size_t end = first + 1;
  while (end < lexemes.size() && !lexemes[end].startsLine) ++end;
  return end;
}

// The names between the parentheses of `#define NAME(a, b)`.
std::vector<std::string_view> macroParameters(std::span<const Lexeme> line) {
  std::vector<std::string_view> names;
  if (line.size() < 4 || line[1].text != "define" || line[3].kind != TokenKind::LeftParen ||
      line[3].span.begin != line[2].span.end)
    return names;
  for (std::size_t i = 4; i < line.size() && line[i].kind != TokenKind::RightParen; ++i) names.push_back(line[i].text);
  return names;
}

}  // namespace

std::string Entity::description() const {
  if (field) return fmt::format("{} {}", typeText(field->type, field->precision), name);
  if (variable) return variableText(*variable) + valueText(variable->type, variable->constant);
  if (function) return signatureText(*function);
  return fmt::format("{} {}", structure ? (structure->isBlock ? "block" : "struct") : "#define", name);
}

NameIndex::NameIndex(const Translation& translation, const TranslatedShader& shader)
    : sources_(translation.sources), shader_(shader) {
  readFiles(translation);
  declareMacros();
  onStackFor(shader.tree->depth, [&] { visit(shader.tree, {}); });
  tieRestByScope();
}

void NameIndex::readFiles(const Translation& translation) {
  // A shader's includes follow it in the set, up to the next shader.
  for (const SourceFile* file = shader_.file; file && (file == shader_.file || file->includedFrom.known());
       file = sources_.fileAt(file->span().end + 1))
    files_.push_back(file);

  SourceSet unused;
  Diagnostics reportedAlready;
  front::Wrapping unwrapped;
  front::Preprocessing state{unwrapped, unused, translation.options.front, spellings_, reportedAlready};
  state.shader.version = info().version;
  front::IdentifierTable identifiers(spellings_);
  for (const SourceFile* file : files_) {
    front::Lexer lexer(*file, identifiers, state);
    bool inDirective = false;
    for (front::Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
      if (token.startsLine) inDirective = token.kind == TokenKind::Hash;
      lexemes_.push_back({token.kind, token.startsLine, inDirective, token.span, token.text()});
    }
  }
}

void NameIndex::declareMacros() {
  for (std::size_t i = 0; i + 2 < lexemes_.size(); ++i) {
    Lexeme& name = lexemes_[i + 2];
    if (!lexemes_[i].inDirective || !lexemes_[i].startsLine || lexemes_[i + 1].text != "define" || !name.isWord() ||
        name.startsLine)
      continue;
    const auto holdsName = [&](Span range) { return range.contains(name.span); };
    if (std::ranges::any_of(shader_.inactiveRanges, holdsName)) continue;
    const Span line = join(lexemes_[i].span, lexemes_[endOfLine(lexemes_, i) - 1].span);
    name.entity =
        &declare(&name, {.kind = NameKind::Macro, .name = name.text, .declaration = name.span, .macroLine = line});
  }
}

const Entity& NameIndex::declare(const void* symbol, const Entity& entity) {
  const Entity& kept = entities_.emplace_back(entity);
  bySymbol_[symbol] = &kept;
  if (entity.kind != NameKind::Member) byName_[entity.name].push_back(&kept);
  tie(countBefore(entity.declaration.begin), symbol);
  return kept;
}

// Where a macro wrote the name, the lexeme is the macro's, and stays so.
void NameIndex::tie(std::size_t lexeme, const void* symbol) {
  const auto found = bySymbol_.find(symbol);
  if (found != bySymbol_.end() && lexeme < lexemes_.size() && lexemes_[lexeme].text == found->second->name)
    lexemes_[lexeme].entity = found->second;
}

void NameIndex::declareStruct(const Struct& structure, Span scope, const Variable* nameless) {
  if (!structure.generated)
    declare(&structure, {.kind = NameKind::Type,
                         .name = structure.name,
                         .declaration = structure.span,
                         .scope = scope,
                         .structure = &structure});
  for (const Field& field : structure.fields)
    declare(&field, {.kind = nameless ? kindOf(*nameless) : NameKind::Member,
                     .name = field.name,
                     .declaration = field.span,
                     .variable = nameless,
                     .field = &field});
}

void NameIndex::declareVariable(const Variable& variable, Span scope) {
  if (variable.isBuiltin() || variable.generated) return;
  if (variable.isBlock())
    declareStruct(*variable.type->innermost()->structure, {}, variable.name.empty() ? &variable : nullptr);
  if (!variable.name.empty())
    declare(&variable, {.kind = kindOf(variable),
                        .name = variable.name,
                        .declaration = variable.span,
                        .scope = scope,
                        .variable = &variable});
}

void NameIndex::declareFunction(const Function& function, Span statement) {
  if (!bySymbol_.contains(&function))
    declare(&function,
            {.kind = NameKind::Function, .name = function.name, .declaration = function.span, .function = &function});
  std::size_t name = countBefore(statement.begin);
  while (name < lexemes_.size() && lexemes_[name].span.end < statement.end && lexemes_[name].text != function.name)
    ++name;
  tie(name, &function);
}

void NameIndex::visit(const Node* node, Span scope) {
  if (!node) return;
  const Span span = node->span;
  switch (node->kind) {
    case NodeKind::VariableRef: tie(countBefore(span.begin), node->cast<VariableRef>().variable); break;
    case NodeKind::Call: tie(countBefore(span.begin), node->cast<Call>().function); break;
    case NodeKind::FieldAccess: tie(countBefore(span.end) - 1, &node->cast<FieldAccess>().field()); break;
    case NodeKind::Declarator: declareVariable(*node->cast<Declarator>().variable, scope); break;
    case NodeKind::StructDeclaration: declareStruct(*node->cast<StructDeclaration>().structure, scope, nullptr); break;
    case NodeKind::Prototype: declareFunction(*node->cast<Prototype>().function, span); break;
    case NodeKind::Block:
    case NodeKind::Loop: {
      // What the author has not closed yet reaches on to the next thing in the file.
      const std::size_t next = countBefore(span.end);
      const bool open =
          node->is<Block>() && sources_.textOf(span).starts_with('{') && !sources_.textOf(span).ends_with('}');
      scope = span;
      if (open) scope.end = next < lexemes_.size() ? lexemes_[next].span.begin : files_.back()->span().end + 1;
      break;
    }
    case NodeKind::FunctionDefinition: {
      const auto& definition = node->cast<FunctionDefinition>();
      declareFunction(*definition.function, span);
      const std::size_t next = countBefore(span.end);
      const Span extent{span.begin, next < lexemes_.size() ? lexemes_[next].span.begin : files_.back()->span().end + 1};
      for (const Variable* parameter : definition.function->parameters) declareVariable(*parameter, extent);
      break;
    }
    default: break;
  }
  for (const Node* child : node->children()) visit(child, scope);
}

void NameIndex::tieRestByScope() {
  std::vector<std::string_view> parameters;
  bool inMacroBody = false;
  bool skipsLine = false;
  bool inLayout = false;
  for (std::size_t i = 0; i < lexemes_.size(); ++i) {
    Lexeme& word = lexemes_[i];
    if (word.startsLine) {
      const auto line = lexemes().subspan(i, word.inDirective ? endOfLine(lexemes_, i) - i : 0);
      const std::string_view directive = line.size() > 1 ? line[1].text : "";
      parameters = macroParameters(line);
      inMacroBody = directive == "define";
      skipsLine = directive == "include" || directive == "extension" || directive == "pragma" ||
                  directive == "version" || directive == "error";
    }
    if (word.text == "layout" || word.kind == TokenKind::RightParen) inLayout = word.isWord();
    if (!word.isWord() || word.entity || skipsLine || std::ranges::count(parameters, word.text) != 0) continue;
    const TokenKind before = i > 0 ? lexemes_[i - 1].kind : TokenKind::End;
    if (before == TokenKind::Hash) continue;
    const Entity* found = lookUp(word, inMacroBody);
    const bool onlyMacros = before == TokenKind::Dot || inLayout || (word.inDirective && !inMacroBody);
    if (found && (found->isMacro() || !onlyMacros)) word.entity = found;
  }
}

const Entity* NameIndex::lookUp(const Lexeme& word, bool anywhereGlobal) const {
  const auto candidates = byName_.find(word.text);
  if (candidates == byName_.end()) return nullptr;
  const Entity* best = nullptr;
  for (const Entity* entity : candidates->second) {
    // An include guard names its macro before defining it, and a macro's body may name anything.
    const bool early = !entity->scope.known() && (anywhereGlobal || (entity->isMacro() && word.inDirective));
    if (!isVisible(*entity, word.span.begin) && !(early && !best)) continue;
    if (!best || !best->isMacro() || entity->isMacro()) best = entity;
  }
  return best;
}

bool NameIndex::isVisible(const Entity& entity, std::uint32_t offset) const {
  if (entity.scope.known()) return entity.declaration.end <= offset && offset < entity.scope.end;
  // A function is known from its first prototype on, wherever it is defined.
  return entity.declaration.end <= offset || entity.function ||
         sources_.fileAt(entity.declaration.begin) != sources_.fileAt(offset);
}

std::size_t NameIndex::countBefore(std::uint32_t offset) const {
  const auto after =
      std::ranges::lower_bound(lexemes_, offset, {}, [](const Lexeme& lexeme) { return lexeme.span.begin; });
  return static_cast<std::size_t>(after - lexemes_.begin());
}

const Lexeme* NameIndex::wordAt(std::uint32_t offset) const {
  for (const std::size_t count : {countBefore(offset + 1), countBefore(offset)})
    if (count > 0 && lexemes_[count - 1].isWord() && offset <= lexemes_[count - 1].span.end)
      return &lexemes_[count - 1];
  return nullptr;
}

Expr NameIndex::expressionAround(Span span, FunctionRef<bool(const Expression&)> accepts) const {
  Expr innermost = nullptr;
  std::vector<const Node*> open(shader_.tree->children().begin(), shader_.tree->children().end());
  while (!open.empty()) {
    const Node* node = open.back();
    open.pop_back();
    // A statement's span can fall short of its parts where it broke off.
    if (!node || (node->isExpression() && !node->span.contains(span)) || node->span.begin > span.begin) continue;
    if (node->isExpression() && accepts(*static_cast<Expr>(node))) innermost = static_cast<Expr>(node);
    open.insert(open.end(), node->children().begin(), node->children().end());
  }
  return innermost;
}

}  // namespace refract::language
