#pragma once

#include <span>

#include "core/front/wrapping.h"

namespace refract::front {

// What all parts of the preprocessor share while they work on one shader.
struct Preprocessing {
  Wrapping& wrapping;
  SourceSet& sources;
  const FrontOptions& options;
  Arena& arena;
  Diagnostics& diagnostics;
  PreprocessedShader shader{};

  bool inWebGl() const { return options.spec != Spec::Gles; }

  // An error after which the tokens are not what the author meant.
  template <class... Args>
  Diagnostic& derail(Span span, fmt::format_string<Args...> format, Args&&... args) {
    shader.incomplete = true;
    return diagnostics.error(span, format, std::forward<Args>(args)...);
  }
};

// One line that starts with `#`.
struct Directive {
  std::string_view name;
  Span span;  // from the `#` to the last token
  std::span<const Token> operands;

  bool has(std::size_t index, TokenKind kind) const { return index < operands.size() && operands[index].kind == kind; }
  std::string_view textAt(std::size_t index) const { return index < operands.size() ? operands[index].text() : ""; }
  // The end of the line, if that operand is missing.
  Span spanAt(std::size_t index) const { return index < operands.size() ? operands[index].span : span.after(); }

  void expectEndAt(std::size_t index, Diagnostics& diagnostics) const {
    if (index >= operands.size()) return;
    diagnostics.error({operands[index].span.begin, span.end}, "unexpected '{}' at the end of #{}", textAt(index), name);
  }
};

}  // namespace refract::front
