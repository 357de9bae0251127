#pragma once

#include <string>

#include "core/front/preprocessor.h"

namespace refract::test {

// One text after preprocessing, with all that it refers to.
struct Preprocessed {
  explicit Preprocessed(std::string text, const FrontOptions& options = {})
      : file(sources.add("shaders/main.frag", std::move(text))) {
    Diagnostics collected;
    shader = front::preprocess(file, sources, options, arena, collected);
    diagnostics = collected.take();
  }

  // Separated by spaces.
  std::string tokens() const {
    std::string text;
    for (const front::Token& token : shader.tokens)
      if (token.kind != front::TokenKind::End) (text += text.empty() ? "" : " ") += token.text();
    return text;
  }

  // Each as `[the text it points at] message`, on a line of its own.
  std::string messages() const {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics)
      text += fmt::format("{}{}[{}] {}", text.empty() ? "" : "\n",
                          diagnostic.severity == Severity::Warning ? "warning " : "", sources.textOf(diagnostic.span),
                          diagnostic.message);
    return text;
  }

  SourceSet sources;
  Arena arena;
  const SourceFile& file;
  front::PreprocessedShader shader;
  std::vector<Diagnostic> diagnostics;
};

}  // namespace refract::test
