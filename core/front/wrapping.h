#pragma once

#include <vector>

#include "core/front/preprocessor.h"

namespace refract::front {

// For a text that its host completes before a driver sees it.
struct Wrapping {
  // Read first. It sets the version, so the shader's own #version is passed over, as are the host's directives.
  const SourceFile* prelude = nullptr;

  // What was found in the shader's own text, with a prelude or without.
  int desktopVersion = 0;
  Span versionDirective{};
  std::vector<Span> hostDirectives{};  // #iChannel0 and its kin, each to the end of its line
  std::vector<Span> extensionDirectives{};
};

PreprocessedShader preprocess(const SourceFile& file, Wrapping& wrapping, SourceSet& sources,
                              const FrontOptions& options, Arena& arena, Diagnostics& diagnostics);

}  // namespace refract::front
