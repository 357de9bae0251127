#pragma once

#include <optional>
#include <vector>

#include "core/ast/extension.h"
#include "core/base/arena.h"
#include "core/base/diagnostics.h"
#include "core/base/source.h"
#include "core/front/front_options.h"
#include "core/front/token.h"

namespace refract::front {

struct PreprocessedShader {
  std::vector<Token> tokens;        // the last is End, with an empty span at the end of the file
  int version = 100;                // one of 100, 300, 310 and 320, even after an error
  Span versionSpan;                 // of the directive's text, without its line ending; unknown if there is none
  std::uint32_t directivesEnd = 0;  // the start of a line at which an #extension directive may be inserted
  ExtensionState extensions;
  Span invariantAll;  // of `#pragma STDGL invariant(all)`
  bool emulatePrecision = true;
  std::optional<Stage> stage;  // from `#pragma shader_stage`
  std::vector<Span> inactiveRanges;
  // The tokens are not what the author meant (an #error, an unterminated comment or #if, a missing include, a limit),
  // so whatever the parser finds wrong with them is not worth reporting.
  bool incomplete = false;
};

PreprocessedShader preprocess(const SourceFile& file, SourceSet& sources, const FrontOptions& options, Arena& arena,
                              Diagnostics& diagnostics);

}  // namespace refract::front
