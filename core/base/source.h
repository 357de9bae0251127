#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/span.h"

namespace refract {

struct SourceFile {
  std::string path;
  std::string text;        // without a byte-order mark
  std::uint32_t base = 0;  // the offset of text[0] in the SourceSet
  Span includedFrom;       // unknown for a shader's own file

  Span span() const { return {base, base + static_cast<std::uint32_t>(text.size())}; }
};

// One use of a macro in a file. Tokens from the macro's body carry the span of the use; arguments keep their own.
struct MacroUse {
  Span use;
  Span definition;  // the name in its #define; unknown for a predefined macro
  std::string_view name;
};

// The texts of one translation. Files never move, so views into them last as long as the set.
class SourceSet {
public:
  const SourceFile& add(std::string path, std::string text, Span includedFrom = {});
  const SourceFile* fileAt(std::uint32_t offset) const;
  // Cut at the end of the file in which it starts.
  std::string_view textOf(Span span) const;

  void recordMacroUse(const MacroUse& use) { macroUses_.push_back(use); }
  // The macros that wrote the code at `span`, outermost first.
  std::vector<MacroUse> macrosAt(Span span) const;

private:
  std::vector<std::unique_ptr<SourceFile>> files_;
  std::vector<MacroUse> macroUses_;
};

// As an editor counts: from 1, columns in Unicode code points, whatever #line says.
struct LineColumn {
  std::uint32_t line = 0;
  std::uint32_t column = 0;

  bool operator==(const LineColumn&) const = default;
};

// Built only by those who need lines: translating never does.
class LineIndex {
public:
  explicit LineIndex(const SourceFile& file);

  std::uint32_t lineAt(std::uint32_t offset) const;
  LineColumn locate(std::uint32_t offset) const;
  Span lineSpan(std::uint32_t line) const;  // without the line ending

private:
  const SourceFile* file_;
  std::vector<std::uint32_t> starts_;
};

}  // namespace refract
