#pragma once

#include <vector>

#include "core/front/parser.h"

namespace refract::front {

inline const ShaderInfo& infoOf(const ParsedShader& shader) { return *shader.program->info; }

// A block is known to other stages by its block name.
inline const Symbol& linkSymbolOf(const Variable& variable) {
  if (variable.isBlock()) return *variable.type->innermost()->structure;
  return variable;
}

// How many samplers, images, counters or planes a type holds. Saturates.
std::uint64_t opaqueCountOf(const Type* type);

// One program while it is being linked.
struct Linkage {
  std::vector<const ParsedShader*> shaders;  // in the order of Stage
  Diagnostics& diagnostics;

  bool lone() const { return shaders.size() == 1; }
  // Of the first stage: the spec, the version and the limits are the same for all.
  const ShaderInfo& info() const { return infoOf(*shaders.front()); }

  template <class... Args>
  Diagnostic& refuse(Span span, fmt::format_string<Args...> format, Args&&... args) const {
    if (!lone() || info().stage == Stage::Compute) return diagnostics.error(span, format, std::forward<Args>(args)...);
    Diagnostic& warning = diagnostics.warning(span, format, std::forward<Args>(args)...);
    warning.message += ", so the shader will not link";
    return warning;
  }
};

// Matches each stage's outputs with the next one's inputs, and gives all inputs and outputs their locations.
void linkVaryings(const Linkage& linkage);
void linkBuiltinVaryings(const ParsedShader& producer, const ParsedShader& fragment, const Linkage& linkage);
// Matches the uniforms and blocks of all stages, and gives them their bindings and offsets. After linkVaryings().
void linkUniforms(const Linkage& linkage);
void checkResourceLimits(const Linkage& linkage);

}  // namespace refract::front
