#include "core/base/source.h"

namespace refract {

const SourceFile& SourceSet::add(std::string path, std::string text, Span includedFrom) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(kByteOrderMark)) text.erase(0, kByteOrderMark.size());
  // The gap gives the end of each file an offset of its own.
  const std::uint32_t base = (files_.empty() ? 0 : files_.back()->span().end) + 1;
  return *files_.emplace_back(
      std::make_unique<SourceFile>(SourceFile{std::move(path), std::move(text), base, includedFrom}));
}

const SourceFile* SourceSet::fileAt(std::uint32_t offset) const {
  for (const auto& file : files_)
    if (file->span().contains({offset, offset})) return file.get();
  return nullptr;
}

std::string_view SourceSet::textOf(Span span) const {
  const SourceFile* file = fileAt(span.begin);
  return file ? std::string_view(file->text).substr(span.begin - file->base, span.end - span.begin) : "";
}

std::vector<MacroUse> SourceSet::macrosAt(Span span) const {
  std::vector<MacroUse> found;
  for (const MacroUse& macro : macroUses_)
    if (macro.use == span) found.push_back(macro);
  return found;
}

LineIndex::LineIndex(const SourceFile& file) : file_(&file), starts_{file.base} {
  const std::string& text = file.text;
  for (std::uint32_t i = 0; i < text.size(); ++i)
    if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n')) starts_.push_back(file.base + i + 1);
}

std::uint32_t LineIndex::lineAt(std::uint32_t offset) const {
  return static_cast<std::uint32_t>(std::ranges::upper_bound(starts_, offset) - starts_.begin());
}

LineColumn LineIndex::locate(std::uint32_t offset) const {
  const std::uint32_t line = lineAt(offset);
  const std::uint32_t start = starts_[line - 1];
  const std::string_view before = std::string_view(file_->text).substr(start - file_->base, offset - start);
  const auto startsCodePoint = [](char byte) { return (byte & 0xC0) != 0x80; };
  return {line, static_cast<std::uint32_t>(std::ranges::count_if(before, startsCodePoint)) + 1};
}

Span LineIndex::lineSpan(std::uint32_t line) const {
  const std::uint32_t start = starts_[line - 1];
  const std::size_t end = std::min(file_->text.find_first_of("\r\n", start - file_->base), file_->text.size());
  return {start, file_->base + static_cast<std::uint32_t>(end)};
}

}  // namespace refract
