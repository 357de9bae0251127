#include "core/render/native_text.h"

#include <algorithm>
#include <set>

namespace refract {
namespace {

// What follows the `#` of a directive; empty for any other line.
std::string_view directiveOf(std::string_view line) {
  const auto skipBlanks = [&] { line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size())); };
  skipBlanks();
  if (!line.starts_with('#')) return {};
  line.remove_prefix(1);
  skipBlanks();
  return line;
}

class Inliner {
public:
  Inliner(const Translation& translation, const TranslatedShader& shader)
      : defines_(translation.options.front.defines) {
    const SourceFile& own = *shader.file;
    for (const SourceFile* file = &own; file; file = translation.sources.fileAt(file->span().end + 1))
      if (file->includedFrom.known()) included_.push_back(file);
    // A shader with a prelude was read twice, and the second reading counts.
    std::ranges::reverse(included_);
    if (shader.dialect.prelude) addPrelude(shader.dialect, translation.sources);
    if (!add(own) && !shader.dialect.prelude) text_ = definitions(1) + text_;
  }

  std::string take() { return std::move(text_); }

private:
  std::string definitions(int nextLine) const {
    std::string lines;
    for (const MacroDefinition& macro : defines_) lines += fmt::format("#define {} {}\n", macro.name, macro.value);
    return lines.empty() ? lines : fmt::format("{}#line {}\n", lines, nextLine);
  }

  void addPrelude(const ShaderDialect& dialect, const SourceSet& sources) {
    const std::string_view prelude = dialect.prelude->text;
    const std::size_t secondLine = prelude.find('\n') + 1;
    text_ = prelude.substr(0, secondLine);
    for (const Span extension : dialect.extensionDirectives) {
      const std::string_view line = sources.textOf(extension);
      if (line.find("GL_GOOGLE_") == std::string_view::npos) text_.append(line) += '\n';
      dropped_.insert(extension.begin);
    }
    text_.append(definitions(2)).append(prelude.substr(secondLine)).append("#line 1\n");
    for (const Span directive : dialect.hostDirectives) dropped_.insert(directive.begin);
  }

  // Whether the file has a #version, after which the definitions went.
  bool add(const SourceFile& file) {
    const std::string_view text = file.text;
    bool hasVersion = false;
    int number = 1;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end, ++number) {
      end = std::min(text.find('\n', begin), text.size() - 1) + 1;
      const std::string_view line = text.substr(begin, end - begin);
      const std::string_view directive = directiveOf(line);
      const bool isVersion = directive.starts_with("version");
      const bool enablesIncludes =
          directive.starts_with("extension") && directive.find("GL_GOOGLE_") != std::string_view::npos;
      if (enablesIncludes || (!directive.empty() && dropped_.contains(file.base + begin + line.find('#')))) {
        text_ += '\n';
      } else if (directive.starts_with("include")) {
        addIncludedAt({static_cast<std::uint32_t>(file.base + begin), static_cast<std::uint32_t>(file.base + end)},
                      number);
      } else if (isVersion && !hasVersion && dropped_.empty() && !file.includedFrom.known()) {
        text_.append(line).append(definitions(number + 1));
        hasVersion = true;
      } else {
        text_ += isVersion && file.includedFrom.known() ? "\n" : line;
      }
    }
    return hasVersion;
  }

  void addIncludedAt(Span line, int number) {
    const auto file = std::ranges::find_if(
        included_, [&](const SourceFile* candidate) { return line.contains(candidate->includedFrom); });
    if (file != included_.end()) {
      text_ += "#line 1\n";
      add(**file);
      text_ += fmt::format("\n#line {}", number + 1);
    }
    text_ += '\n';
  }

  const std::vector<MacroDefinition>& defines_;
  std::vector<const SourceFile*> included_;
  std::set<std::size_t> dropped_;  // the offsets of directives that the prelude has dealt with
  std::string text_;
};

}  // namespace

std::string nativeText(const Translation& translation, const TranslatedShader& shader) {
  return Inliner(translation, shader).take();
}

}  // namespace refract
