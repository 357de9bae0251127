#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/source.h"

namespace refract {

// Whose conventions a shader follows. GlslCanvas and Sandbox shaders are complete, and only their uniforms' names tell
// them; a Library has no entry point. Auto is only ever asked for, and Library only ever found.
enum class Dialect : std::uint8_t { Auto, None, Shadertoy, GlslCanvas, Sandbox, Transition, Isf, Desktop, Library };

std::string_view titleOf(Dialect dialect);  // "Shadertoy"

// Defining this macro keeps the alpha that mainImage() writes, as Shadertoy does in a buffer.
inline constexpr std::string_view kShadertoyBufferMacro = "SHADERTOY_BUFFER";

// What a shader says of one uniform outside the language: in `#iUniform`, `#iChannel0`, an ISF header or a comment.
struct DeclaredInput {
  std::string name;
  std::vector<double> initial{};  // each of the three has all components, or is empty
  std::vector<double> minimum{};
  std::vector<double> maximum{};
  std::string source{};  // of a sampler, as written: "file://noise.png", "self"
  Span span{};
};

struct ShaderDialect {
  Dialect kind = Dialect::None;
  // What the host puts before the author's text; null for a complete GLSL ES shader. Its first line is a #version.
  const SourceFile* prelude = nullptr;
  // With a prelude, a driver must not get the first, and must get the second right after the prelude's first line.
  std::vector<Span> hostDirectives;
  std::vector<Span> extensionDirectives;
  std::vector<DeclaredInput> inputs;
};

}  // namespace refract
