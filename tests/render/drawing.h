#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/render/renderer.h"

namespace refract::test {

using Shaders = std::vector<ShaderSource>;
using Translated = std::shared_ptr<const Translation>;

RendererOptions rendererOptions();
// One driver process for all tests, under the validation layer.
Renderer& sharedRenderer();

// For every route, with missing stages supplied and the verifier on.
Translated translated(Shaders shaders, Options options = {});
Options pictureKeepingWorkarounds();  // all switched on
inline ShaderSource vertex(std::string text) { return {"test.vert", std::move(text)}; }
inline ShaderSource fragment(std::string text) { return {"test.frag", std::move(text)}; }

Scene sceneOfSize(int width, int height);
// A frame that must succeed.
Frame drawn(const Translated& translation, const Scene& scene, Route route = Route::Vulkan);

// From the window's coordinates, whose y runs upward.
Picture painted(Size size, const std::function<Pixel(int x, int y)>& pixelAt);
std::size_t countColors(const Picture& picture);
std::string describe(const Pixel& pixel);
std::string describe(Orientation orientation);
// Empty if they match. With REFRACT_PICTURES=FOLDER, both are saved there as NAME.png and NAME.expected.png.
std::string mismatch(const Picture& actual, const Picture& expected, MatchRule rule = {},
                     const std::string& name = "picture");

inline constexpr MatchRule kEveryPixel{.tolerance = 2, .share = 1};

}  // namespace refract::test
