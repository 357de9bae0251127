#include <cctype>
#include <map>
#include <ranges>

#include "core/ast/walk.h"
#include "core/base/stack.h"
#include "core/front/rules/words.h"
#include "core/language/name_index.h"

namespace refract::language {
namespace {

bool isIdentifier(std::string_view text) {
  const auto isLetter = [](unsigned char each) { return each < 128 && (std::isalnum(each) != 0 || each == '_'); };
  return !text.empty() && std::isdigit(static_cast<unsigned char>(text[0])) == 0 && std::ranges::all_of(text, isLetter);
}

// Whether stages match this name with one another, and so must all change it.
bool isShared(const Entity& entity, const NameIndex& index) {
  if (entity.scope.known() || entity.function || entity.isMacro()) return false;
  if (entity.kind == NameKind::Varying && entity.variable->storage != Storage::Input &&
      index.info().stage == Stage::Fragment)
    return false;
  return entity.kind != NameKind::Variable && entity.kind != NameKind::Constant;
}

// The struct that a member belongs to goes by its name across stages.
std::string_view ownerOf(const Entity& member, const NameIndex& index) {
  for (const Entity& entity : index.entities())
    if (entity.structure &&
        std::ranges::any_of(entity.structure->fields, [&](const Field& field) { return &field == member.field; }))
      return entity.name;
  return {};
}

// What every name in the program refers to, in a form that a harmless renaming leaves as it is.
std::vector<std::uint32_t> meaningOf(const Translation& translation) {
  std::vector<std::uint32_t> meaning;
  for (const TranslatedShader& shader : translation.shaders) {
    onStackFor(shader.tree->depth, [&] {
      forEach<VariableRef>(shader.tree,
                           [&](const VariableRef& reference) { meaning.push_back(reference.variable->id); });
      forEach<Call>(shader.tree, [&](const Call& call) { meaning.push_back(call.function->id); });
      forEach<FieldAccess>(shader.tree, [&](const FieldAccess& access) { meaning.push_back(access.fieldIndex); });
      forEach<Literal>(shader.tree, [&](const Literal& literal) { meaning.push_back(literal.constant->bits); });
    });
  }
  return meaning;
}

std::shared_ptr<const Translation> translateEdited(const Translation& original, std::span<const TextEdit> edits) {
  const auto editedText = [&](const SourceFile& file) {
    std::string text = file.text;
    for (const TextEdit& edit : std::views::reverse(edits))
      if (file.span().contains(edit.span))
        text.replace(edit.span.begin - file.base, edit.span.end - edit.span.begin, edit.text);
    return text;
  };
  std::vector<ShaderSource> shaders;
  shaders.reserve(original.shaders.size());
  for (const TranslatedShader& shader : original.shaders)
    shaders.push_back({shader.file->path, editedText(*shader.file), shader.stage()});

  Options options = original.options;
  options.targets = {};
  options.front.readFile = [&](const std::string& path) -> std::optional<std::string> {
    std::optional<std::string> text;
    for (const SourceFile* file = original.sources.fileAt(1); file;
         file = original.sources.fileAt(file->span().end + 1))
      if (file->path == path && (!text || text == file->text)) text = editedText(*file);
    return text;
  };
  return translate(std::move(shaders), std::move(options));
}

std::string whyNotHarmless(const Translation& original, std::span<const TextEdit> edits) {
  const auto edited = translateEdited(original, edits);
  const auto isError = [](const Diagnostic& each) { return each.severity == Severity::Error; };
  if (std::ranges::count_if(edited->diagnostics, isError) > std::ranges::count_if(original.diagnostics, isError)) {
    for (const Diagnostic& error : edited->diagnostics)
      if (isError(error) && std::ranges::count(original.diagnostics, error.message, &Diagnostic::message) == 0)
        return "after the renaming, " + error.message;
    return "the renaming would cause errors";
  }
  return meaningOf(*edited) == meaningOf(original) ? "" : "the new name would hide another, or be hidden by one";
}

// A file that is included twice has two ranges of offsets, and must be edited in only one.
std::vector<TextEdit> oncePerPlace(const SourceSet& sources, const std::vector<Span>& spans, const std::string& text) {
  std::map<std::string_view, const SourceFile*> firstOfPath;
  std::map<std::uint32_t, Span> places;
  for (const Span span : spans) {
    const SourceFile* file = sources.fileAt(span.begin);
    const SourceFile* first = firstOfPath.emplace(file->path, file).first->second;
    const std::uint32_t begin = span.begin - file->base + first->base;
    places[begin] = {begin, begin + (span.end - span.begin)};
  }
  std::vector<TextEdit> edits;
  for (const Span place : std::views::values(places)) edits.push_back({place, text});
  return edits;
}

}  // namespace

Renaming Assistant::rename(std::uint32_t offset, const std::string& newName) const {
  const Lexeme* word = index_->wordAt(offset);
  if (!word || !word->entity) return {{}, "there is no name of the shader's own here"};
  const Entity& entity = *word->entity;
  if (entity.function && entity.function->isMain()) return {{}, "'main' must keep its name"};
  if (!isIdentifier(newName)) return {{}, "a name is made of letters, digits and '_', and does not start with a digit"};
  if (front::meaningOf(newName, index_->info()).keyword != front::Keyword::None)
    return {{}, fmt::format("'{}' is a keyword", newName)};

  std::vector<Span> spans = uses(offset);
  const SourceFile& home = *index_->sources().fileAt(entity.declaration.begin);
  for (std::size_t i = 0; i < translation_->shaders.size(); ++i) {
    if (&translation_->shaders[i] == &index_->shader()) continue;
    const Assistant stage(translation_, i);
    for (const Entity& other : stage.index_->entities()) {
      if (other.name != entity.name || other.kind != entity.kind) continue;
      const SourceFile& file = *index_->sources().fileAt(other.declaration.begin);
      const bool sameText =
          file.path == home.path && other.declaration.begin - file.base == entity.declaration.begin - home.base;
      const bool linked = isShared(entity, *index_) && isShared(other, *stage.index_) &&
                          ownerOf(entity, *index_) == ownerOf(other, *stage.index_);
      if (!sameText && !linked) continue;
      const std::vector<Span> more = stage.uses(other.declaration.begin);
      spans.insert(spans.end(), more.begin(), more.end());
    }
  }

  std::vector<TextEdit> edits = oncePerPlace(index_->sources(), spans, newName);
  if (std::string refusal = whyNotHarmless(*translation_, edits); !refusal.empty()) return {{}, std::move(refusal)};
  return {std::move(edits), {}};
}

}  // namespace refract::language
