#include <cctype>
#include <ranges>
#include <unordered_set>

#include "core/front/rules/words.h"
#include "core/language/name_index.h"
#include "core/translate/symbol_text.h"

namespace refract::language {
namespace {

// Gathers the names that start with what has been typed. The first of a name hides the later ones.
class Offers {
public:
  explicit Offers(std::string_view typed) : typed_(typed) {}

  bool wants(std::string_view name) {
    const auto lower = [](char letter) { return std::tolower(static_cast<unsigned char>(letter)); };
    return std::ranges::equal(name.substr(0, typed_.size()), typed_, {}, lower, lower) && offered_.emplace(name).second;
  }
  void add(std::string_view name, NameKind kind, std::string detail) {
    items_.push_back({std::string(name), kind, std::move(detail)});
  }
  void offer(std::string_view name, NameKind kind, std::string detail = {}) {
    if (wants(name)) add(name, kind, std::move(detail));
  }
  std::string_view typed() const { return typed_; }
  std::vector<Completion> take() { return std::move(items_); }

private:
  std::string_view typed_;
  std::unordered_set<std::string> offered_;
  std::vector<Completion> items_;
};

void offerSwizzles(Offers& offers, const Expression& vector) {
  const unsigned size = vector.type->rows;
  const auto offer = [&](std::string_view letters) {
    offers.offer(letters, NameKind::Member,
                 nameOf(vectorType(vector.type->scalar, static_cast<unsigned>(letters.size()))));
  };
  for (const std::string_view all : {"xyzw", "rgba", "stpq"}) {
    const std::string_view alphabet = all.substr(0, size);
    const std::string typed(offers.typed());
    if (typed.find_first_not_of(alphabet) != std::string::npos || typed.size() > 4) continue;
    if (!typed.empty()) offer(typed);
    for (const char letter : typed.size() < 4 ? alphabet : "") offer(typed + letter);
    for (unsigned count = 2; count <= size; ++count) offer(alphabet.substr(0, count));
  }
}

void offerMembers(Offers& offers, const NameIndex& index, Span dot) {
  const Expr access = index.expressionAround(dot, [&](const Expression& each) {
    return each.childCount == 1 && !each.is<Unary>() && each.children()[0]->span.end <= dot.begin;
  });
  if (!access) return;
  const auto& base = *static_cast<Expr>(access->children()[0]);
  if (base.type->isVector()) offerSwizzles(offers, base);
  if (base.type->isArray() && index.info().version > 100) offers.offer("length", NameKind::Function, "int length()");
  if (!base.type->isStruct()) return;
  for (const Field& field : base.type->structure->fields)
    offers.offer(field.name, NameKind::Member, typeText(field.type, field.precision));
}

void offerDeclared(Offers& offers, const NameIndex& index, Span word, bool onlyMacros) {
  for (const Entity& entity : std::views::reverse(index.entities())) {
    if (entity.kind == NameKind::Member || (onlyMacros && !entity.isMacro()) || entity.declaration == word) continue;
    if (entity.structure && entity.structure->isBlock) continue;
    if (index.isVisible(entity, word.begin) && offers.wants(entity.name))
      offers.add(entity.name, entity.kind, entity.description());
  }
}

void offerBuiltins(Offers& offers, const ShaderInfo& info) {
  std::vector<const front::Word*> words;
  front::forEachWord([&](const front::Word& word) { words.push_back(&word); });
  std::ranges::sort(words, {}, &front::Word::text);
  const auto available = [&](const auto& row) { return info.has(row.availability); };
  for (const front::Word* word : words) {
    const auto overload = std::ranges::find_if(word->overloads, available);
    const auto variable = std::ranges::find_if(word->variables, available);
    if (overload != word->overloads.end() && offers.wants(word->text))
      offers.add(word->text, NameKind::Function, describe(*overload));
    if (variable != word->variables.end())
      offers.offer(word->text, NameKind::Varying, variable->type ? typeText(variable->type, variable->precision) : "");
    if (word->constant && available(*word->constant)) offers.offer(word->text, NameKind::Constant, "int");
    if (word->keyword > front::Keyword::Reserved && available(*word))
      offers.offer(word->text, word->type ? NameKind::Type : NameKind::Keyword);
  }
}

void offerForDirective(Offers& offers, const NameIndex& index, const Lexeme& before, Span word) {
  if (before.kind == front::TokenKind::Hash) {
    for (const char* name : {"define", "elif", "else", "endif", "error", "extension", "if", "ifdef", "ifndef",
                             "include", "line", "pragma", "undef", "version"})
      offers.offer(name, NameKind::Keyword);
  } else if (before.text == "extension") {
    for (const ExtensionInfo& extension : allExtensions())
      if (extension.offered(index.info().version, index.info().spec)) offers.offer(extension.name, NameKind::Macro);
  } else {
    offerDeclared(offers, index, word, true);
  }
}

// `gap` is the text between a lexeme and the cursor.
bool endsInComment(std::string_view gap) {
  for (std::size_t start = gap.find('/'); start != std::string_view::npos; start = gap.find('/')) {
    const std::string_view closer = gap.substr(start).starts_with("/*") ? "*/" : "\n";
    const std::size_t end = gap.find(closer, start + 2);
    if (end == std::string_view::npos) return true;
    gap.remove_prefix(end + closer.size());
  }
  return false;
}

}  // namespace

Completions Assistant::complete(std::uint32_t offset) const {
  const SourceFile* file = index_->sources().fileAt(offset);
  if (!file) return {};
  const Lexeme* word = index_->wordAt(offset);
  const Span replaces = word ? word->span : Span{offset, offset};
  const std::size_t count = index_->countBefore(replaces.begin);
  const Lexeme* before =
      count > 0 && index_->lexemes()[count - 1].span.begin >= file->base ? &index_->lexemes()[count - 1] : nullptr;
  if (before && before->span.end > replaces.begin) return {replaces, {}};
  const std::string_view gap = index_->sources().textOf({before ? before->span.end : file->base, replaces.begin});
  if (endsInComment(gap) || (before && before->kind == front::TokenKind::Number && gap.empty())) return {replaces, {}};

  Offers offers(index_->sources().textOf({replaces.begin, offset}));
  std::size_t lineStart = count;
  const bool inDirective = before && before->inDirective && gap.find('\n') == std::string_view::npos;
  while (inDirective && !index_->lexemes()[--lineStart].startsLine) {
  }
  const bool inMacroBody = inDirective && count > lineStart + 2 && index_->lexemes()[lineStart + 1].text == "define";
  if (before && before->kind == front::TokenKind::Dot) {
    offerMembers(offers, *index_, before->span);
  } else if (inDirective && !inMacroBody) {
    offerForDirective(offers, *index_, *before, replaces);
  } else {
    offerDeclared(offers, *index_, replaces, false);
    offerBuiltins(offers, index_->info());
  }
  return {replaces, offers.take()};
}

SignatureHelp Assistant::signatures(std::uint32_t offset) const {
  using front::TokenKind;
  SignatureHelp help;
  const auto lexemes = index_->lexemes();
  const Lexeme* callee = nullptr;
  int depth = 0;
  for (std::size_t i = index_->countBefore(offset); !callee && i-- > 1;) {
    const TokenKind kind = lexemes[i].kind;
    if (kind == TokenKind::Semicolon || kind == TokenKind::LeftBrace || kind == TokenKind::RightBrace) return {};
    if (kind == TokenKind::Comma && depth == 0) ++help.argument;
    if (kind == TokenKind::RightParen) ++depth;
    if (kind != TokenKind::LeftParen || depth-- > 0) continue;
    // Plain parentheses around part of an argument belong to the call outside them.
    depth = 0;
    if (lexemes[i - 1].isWord())
      callee = &lexemes[i - 1];
    else
      help.argument = 0;
  }
  if (!callee) return {};

  std::vector<std::string> tooShort;
  const auto add = [&](std::string text, std::size_t parameters) {
    (help.argument < parameters ? help.signatures : tooShort).push_back(std::move(text));
  };
  for (const Entity& entity : index_->entities()) {
    if (entity.name != callee->text || entity.declaration == callee->span || !index_->isVisible(entity, offset))
      continue;
    if (entity.function) add(signatureText(*entity.function), entity.function->parameters.size());
    if (entity.isMacro()) add(std::string(index_->sources().textOf(entity.macroLine)), help.argument + 1);
    if (!entity.structure) continue;
    std::string fields;
    for (const Field& field : entity.structure->fields)
      fields += fmt::format("{}{} {}", fields.empty() ? "" : ", ", nameOf(field.type), field.name);
    add(fmt::format("{}({})", entity.name, fields), entity.structure->fields.size());
  }
  if (const front::Word* word = front::findWord(callee->text))
    for (const Overload& overload : word->overloads)
      if (index_->info().has(overload.availability)) add(describe(overload), overload.parameterCount);
  help.signatures.insert(help.signatures.end(), tooShort.begin(), tooShort.end());
  return help;
}

}  // namespace refract::language
