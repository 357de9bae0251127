#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/passes/pass.h"

namespace refract {

// A way to draw a program. Only Vulkan heeds a scene's orientation; the others put the window's bottom row first.
enum class Route : std::uint8_t {
  Vulkan,  // our SPIR-V on Vulkan
  Essl,    // our ESSL on the OpenGL ES driver
  Hlsl,    // our HLSL, compiled by glslang, on Vulkan
  Hlsl3,
  Native,  // the author's text on the OpenGL ES driver
};
inline constexpr std::array kAllRoutes{Route::Vulkan, Route::Essl, Route::Hlsl, Route::Hlsl3, Route::Native};

constexpr std::string_view nameOf(Route route) {
  constexpr std::array<std::string_view, kAllRoutes.size()> kNames{"vulkan", "essl", "hlsl", "hlsl3", "native"};
  return kNames[static_cast<std::size_t>(route)];
}

// The output that a translation needs for this route; none for Native.
constexpr std::optional<Target> targetOf(Route route) {
  switch (route) {
    case Route::Vulkan: return Target::Spirv;
    case Route::Essl: return Target::Essl;
    case Route::Hlsl: return Target::Hlsl;
    case Route::Hlsl3: return Target::Hlsl3;
    case Route::Native: break;
  }
  return std::nullopt;
}

}  // namespace refract
