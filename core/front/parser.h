#pragma once

#include <vector>

#include "core/ast/statements.h"
#include "core/ast/tree.h"
#include "core/front/preprocessor.h"

namespace refract::front {

struct ParsedShader {
  const Program* program = nullptr;  // there even if the text is broken
  // Its inputs, outputs, uniforms and blocks in order of declaration, without built-ins: the linker fills their slots.
  std::vector<Variable*> interface;
  Span end;             // of the file: where something missing is reported
  bool broken = false;  // the parser reported an error
};

// Parses, resolves and checks everything that can be judged where it stands. The stage, spec and limits are read from
// `tree.info()`, and the rest of it is filled in.
ParsedShader parse(const PreprocessedShader& source, const SourceSet& sources, Tree& tree, Diagnostics& diagnostics);

}  // namespace refract::front
