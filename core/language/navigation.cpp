#include "core/front/rules/words.h"
#include "core/language/name_index.h"
#include "core/translate/symbol_text.h"

namespace refract::language {

Assistant::Assistant(std::shared_ptr<const Translation> translation, std::size_t shader)
    : translation_(std::move(translation)),
      index_(std::make_unique<NameIndex>(*translation_, translation_->shaders[shader])) {}

Assistant::~Assistant() = default;

std::optional<Hover> Assistant::hover(std::uint32_t offset) const {
  const std::size_t count = index_->countBefore(offset + 1);
  const Lexeme* lexeme = count > 0 ? &index_->lexemes()[count - 1] : nullptr;
  if (!lexeme || offset >= lexeme->span.end) return std::nullopt;
  const Entity* entity = lexeme->entity;
  if (entity && !entity->isMacro()) return Hover{lexeme->span, entity->description()};

  // Of the expressions that a macro wrote, all with the span of its use, the whole one.
  Span seen;
  const Expr expression = index_->expressionAround(lexeme->span, [&](const Expression& each) {
    return !each.type->isError() && std::exchange(seen, each.span) != each.span;
  });
  const std::string value =
      expression ? typeText(expression->type, expression->precision) + valueText(expression->type, expression->constant)
                 : "";
  if (entity) {
    const bool isValue = expression && expression->span.begin == lexeme->span.begin &&
                         !index_->sources().macrosAt(expression->span).empty();
    return Hover{lexeme->span,
                 std::string(index_->sources().textOf(entity->macroLine)) + (isValue ? "\n" + value : "")};
  }
  if (!expression) return std::nullopt;
  if (const auto* reference = expression->as<VariableRef>())
    return Hover{expression->span,
                 variableText(*reference->variable) + valueText(reference->type, reference->constant)};
  if (const auto* call = expression->as<BuiltinCall>(); call && lexeme->isWord())
    return Hover{lexeme->span, describe(*call->overload) + "\n" + value};
  return Hover{expression->span, value};
}

Span Assistant::definition(std::uint32_t offset) const {
  for (const SourceFile* file : index_->files())
    if (file->includedFrom.known() && file->includedFrom.contains({offset, offset})) return file->span().start();
  const Lexeme* word = index_->wordAt(offset);
  return word && word->entity ? word->entity->declaration : Span{};
}

std::vector<Span> Assistant::uses(std::uint32_t offset) const {
  std::vector<Span> found;
  const Lexeme* word = index_->wordAt(offset);
  if (!word || (!word->entity && !front::findWord(word->text))) return found;
  const bool isMacro = word->entity && word->entity->isMacro();
  for (const Lexeme& other : index_->lexemes()) {
    // All definitions of a macro's name are one macro to the author.
    const bool same = other.entity == word->entity || (isMacro && other.entity && other.entity->isMacro());
    if (same && other.text == word->text) found.push_back(other.span);
  }
  return found;
}

std::vector<OutlineEntry> Assistant::outline() const {
  std::vector<OutlineEntry> entries;
  for (const Entity& entity : index_->entities())
    if (!entity.scope.known() && entity.kind != NameKind::Member &&
        index_->shader().file->span().contains(entity.declaration))
      entries.push_back({std::string(entity.name), entity.kind, entity.description(), entity.declaration});
  std::ranges::stable_sort(entries, {}, [](const OutlineEntry& entry) { return entry.span.begin; });
  return entries;
}

}  // namespace refract::language
