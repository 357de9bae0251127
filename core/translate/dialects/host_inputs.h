#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/base/diagnostics.h"
#include "core/translate/dialect.h"
#include "core/translate/dialects/survey.h"

namespace refract::dialects {

// A uniform that the host declares because the shader asks for it, or has a value for.
struct HostInput : DeclaredInput {
  std::string type{};  // empty if the shader declares it itself
};

// `#iChannel0 "file://a.png"` and `#iUniform float k = 1.0 in {0.0, 5.0}`, of Shader Toy for Visual Studio Code.
std::vector<HostInput> inputsInDirectives(std::span<const Span> directives, const SourceSet& sources,
                                          Diagnostics& diagnostics);
// `uniform float k; // = 4.0` and `uniform vec2 a /* = vec2(1.0) */, b;`, of gl-transitions.
std::vector<HostInput> inputsInComments(const Survey& survey, const SourceSet& sources);

bool startsWithIsfHeader(const SourceFile& file);
std::vector<HostInput> inputsInIsfHeader(const SourceFile& file, Diagnostics& diagnostics);

// Whether the text is one word that may name a uniform, and so may be written into a prelude.
bool isPlainName(std::string_view text);

}  // namespace refract::dialects
