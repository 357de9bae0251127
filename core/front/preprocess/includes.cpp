#include "core/front/preprocess/includes.h"

#include <algorithm>
#include <filesystem>

#include "core/front/source_limit.h"

namespace refract::front {
namespace {

constexpr std::size_t kMostIncludes = 2000;

std::string normalized(const std::filesystem::path& path) { return path.lexically_normal().string(); }

int timesOpen(const std::string& path, Span where, const SourceSet& sources) {
  int count = 0;
  for (const SourceFile* file = sources.fileAt(where.begin); file; file = sources.fileAt(file->includedFrom.begin))
    count += file->path == path ? 1 : 0;
  return count;
}

}  // namespace

const SourceFile* Includes::open(const Token& name, const SourceFile& includer) {
  if (stopped_) return nullptr;
  const std::string_view wanted = name.text().substr(1, name.length - 2);
  if (!state_.options.readFile) {
    state_.derail(name.span, "cannot include '{}': this shader has no access to files", wanted);
    return nullptr;
  }

  std::vector<std::filesystem::path> folders{std::filesystem::path(includer.path).parent_path()};
  folders.insert(folders.end(), state_.options.includeFolders.begin(), state_.options.includeFolders.end());
  std::string tried;
  for (const std::filesystem::path& folder : folders) {
    std::string path = normalized(folder / wanted);
    if (onlyOnce_.contains(path)) return nullptr;
    if (std::optional<std::string> text = state_.options.readFile(path))
      return add(std::move(path), std::move(*text), name.span);
    tried += fmt::format("{}'{}'", tried.empty() ? "" : ", ", path);
  }

  Diagnostic& error = state_.derail(name.span, "cannot find '{}' to include", wanted).note({}, "looked for " + tried);
  if (name.text().starts_with('<') && !std::filesystem::path(wanted).has_extension())
    error.note({}, "if this is a three.js chunk, only three.js can fill it in: use the shader that it generates");
  return nullptr;
}

const SourceFile* Includes::add(std::string path, std::string text, Span where) {
  bytes_ += text.size();
  // A file with an include guard may be opened once more while it is open.
  if (timesOpen(path, where, state_.sources) > 1) {
    state_.derail(where, "'{}' includes itself without end; give it '#pragma once' or an include guard", path);
  } else if (++count_ > kMostIncludes || bytes_ > kMostSourceBytes) {
    state_.derail(where, "a shader can include at most {} files, of {} MiB in all", kMostIncludes,
                  kMostSourceMebibytes);
  } else {
    const SourceFile& file = state_.sources.add(std::move(path), std::move(text), where);
    return checkReadable(file, state_) ? &file : nullptr;
  }
  stopped_ = true;
  return nullptr;
}

void Includes::includeOnlyOnce(const SourceFile& file) { onlyOnce_.insert(normalized(file.path)); }

bool checkReadable(const SourceFile& file, Preprocessing& state) {
  const Span start = file.span().start();
  if (file.text.size() > kMostSourceBytes)
    state.derail(start, "this file is larger than the limit of {} MiB", kMostSourceMebibytes);
  else if (file.text.starts_with("\xFF\xFE") || file.text.starts_with("\xFE\xFF"))
    state.derail(start, "this file is saved as UTF-16; save it as UTF-8");
  else if (file.text.starts_with("\x03\x02\x23\x07"))
    state.derail(start, "this file is SPIR-V, not the text of a shader");
  else
    return true;
  return false;
}

const SourceFile& fileOfDefinitions(Preprocessing& state) {
  std::string text;
  for (const MacroDefinition& definition : state.options.defines) {
    // The last space keeps a final backslash from joining two lines.
    std::string line = fmt::format("#define {} {} ", definition.name, definition.value);
    std::ranges::replace_if(line, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    text += line + '\n';
  }
  return state.sources.add("<command line>", std::move(text));
}

}  // namespace refract::front
