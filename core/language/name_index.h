#pragma once

#include <deque>
#include <unordered_map>

#include "core/front/token.h"
#include "core/language/language.h"

namespace refract::language {

// Something that the author has named.
struct Entity {
  NameKind kind = NameKind::Variable;
  std::string_view name;
  Span declaration;                    // of the name
  Span scope{};                        // unknown if it reaches to the end of the shader
  const Variable* variable = nullptr;  // for a member of a block without an instance name, that block
  const Field* field = nullptr;
  const Function* function = nullptr;
  const Struct* structure = nullptr;
  Span macroLine{};

  bool isMacro() const { return kind == NameKind::Macro; }
  std::string description() const;
};

// A token as it stands in a file, before any macro is expanded.
struct Lexeme {
  front::TokenKind kind = front::TokenKind::End;
  bool startsLine = false;
  bool inDirective = false;
  Span span;
  std::string_view text;
  const Entity* entity = nullptr;

  bool isWord() const { return kind == front::TokenKind::Identifier; }
};

// Ties the words of one shader's files to what they name: by the tree where it has them, and otherwise (type names,
// macro bodies, inactive or broken text) by the scopes around them.
class NameIndex {
public:
  NameIndex(const Translation& translation, const TranslatedShader& shader);

  const SourceSet& sources() const { return sources_; }
  const TranslatedShader& shader() const { return shader_; }
  const ShaderInfo& info() const { return *shader_.tree->info; }
  std::span<const SourceFile* const> files() const { return files_; }
  std::span<const Lexeme> lexemes() const { return lexemes_; }
  const std::deque<Entity>& entities() const { return entities_; }

  // How many lexemes start before the offset.
  std::size_t countBefore(std::uint32_t offset) const;
  // The word that holds the offset or ends at it; null if there is none.
  const Lexeme* wordAt(std::uint32_t offset) const;
  bool isVisible(const Entity& entity, std::uint32_t offset) const;
  // The innermost expression whose text holds the span and that `accepts` takes; null if there is none.
  Expr expressionAround(Span span, FunctionRef<bool(const Expression&)> accepts) const;

private:
  void readFiles(const Translation& translation);
  void declareMacros();
  void visit(const Node* node, Span scope);
  void declareVariable(const Variable& variable, Span scope);
  void declareStruct(const Struct& structure, Span scope, const Variable* nameless);
  void declareFunction(const Function& function, Span statement);
  const Entity& declare(const void* symbol, const Entity& entity);
  void tie(std::size_t lexeme, const void* symbol);
  void tieRestByScope();
  const Entity* lookUp(const Lexeme& word, bool anywhereGlobal) const;

  const SourceSet& sources_;
  const TranslatedShader& shader_;
  Arena spellings_;
  std::vector<const SourceFile*> files_;
  std::vector<Lexeme> lexemes_;  // in the order of their offsets
  std::deque<Entity> entities_;
  std::unordered_map<const void*, const Entity*> bySymbol_;
  std::unordered_map<std::string_view, std::vector<const Entity*>> byName_;
};

}  // namespace refract::language
