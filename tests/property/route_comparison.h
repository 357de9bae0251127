#pragma once

#include <span>
#include <string>
#include <vector>

#include "choices.h"
#include "core/render/renderer.h"

namespace refract::test {

inline constexpr std::array kTranslatedRoutes{Route::Vulkan, Route::Essl, Route::Hlsl};

// Some of the optional passes that keep the picture.
std::vector<std::string> chooseWorkarounds(Choices& choices);

// Empty if each route draws exactly what the native driver does, with the verifier on.
std::string differenceOf(Renderer& renderer, const std::string& shader, const std::vector<std::string>& workarounds,
                         std::span<const Route> routes);

}  // namespace refract::test
