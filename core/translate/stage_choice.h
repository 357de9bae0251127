#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "core/ast/language.h"
#include "core/front/token.h"

namespace refract {

// From the last dotted part of the file's name that names one: `sky.vert`, `sky.vs.glsl`, `frag.glsl`.
std::optional<Stage> stageFromPath(std::string_view path);
// From words that only some stages use; fragment if there are none.
Stage stageFromContents(std::span<const front::Token> tokens);

}  // namespace refract
