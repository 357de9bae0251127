#pragma once

#include "core/front/preprocessor.h"
#include "core/translate/translation.h"

namespace refract::dialects {

struct ReadShader {
  front::PreprocessedShader source;
  Stage stage = Stage::Fragment;
  ShaderDialect dialect{};
  int desktopVersion = 0;
};

// Preprocesses a shader, and tells its stage and its dialect. If that needs a prelude, it is preprocessed again.
ReadShader readInDialect(const SourceFile& file, std::optional<Stage> stage, Translation& translation,
                         Diagnostics& diagnostics);

// Keeps the prelude out of the author's way: no warning about it, and no fix that would edit it.
void adaptMessages(const ReadShader& shader, std::vector<Diagnostic>& diagnostics);

}  // namespace refract::dialects
