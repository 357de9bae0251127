#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/translate/translation.h"

namespace refract::language {

enum class NameKind : std::uint8_t { Variable, Constant, Uniform, Varying, Member, Function, Type, Macro, Keyword };

struct Hover {
  Span span;
  std::string text;  // plain
};

struct Completion {
  std::string name;
  NameKind kind = NameKind::Variable;
  std::string detail;  // a type or signature
};

struct Completions {
  Span replaces;  // the word under the cursor; empty between words
  std::vector<Completion>
      items;  // those that start as it does up to the cursor, whatever the case; nearest scope first
};

struct SignatureHelp {
  std::vector<std::string> signatures;  // those with enough parameters first
  std::size_t argument = 0;             // in which the cursor stands
};

struct OutlineEntry {
  std::string name;
  NameKind kind = NameKind::Variable;
  std::string detail;
  Span span;  // of the name
};

struct Renaming {
  std::vector<TextEdit> edits;  // in order, in any file of the translation
  std::string refusal;          // why there are none
};

class NameIndex;

// Answers an editor's questions about one shader of a translation, broken or not. Offsets are those of the
// translation's SourceSet: a file's `base` plus a byte position. They may lie in files that the shader includes.
class Assistant {
public:
  Assistant(std::shared_ptr<const Translation> translation, std::size_t shader);
  ~Assistant();

  std::optional<Hover> hover(std::uint32_t offset) const;
  // Of the name there, or the start of the file that an #include there names. Unknown for a built-in.
  Span definition(std::uint32_t offset) const;
  std::vector<Span> uses(std::uint32_t offset) const;  // the declaration among them
  std::vector<OutlineEntry> outline() const;           // of the shader's own file
  Completions complete(std::uint32_t offset) const;
  SignatureHelp signatures(std::uint32_t offset) const;
  // Renames a uniform or varying in every stage. It translates the result, and refuses unless that means the same.
  Renaming rename(std::uint32_t offset, const std::string& newName) const;

private:
  std::shared_ptr<const Translation> translation_;
  std::unique_ptr<const NameIndex> index_;
};

}  // namespace refract::language
