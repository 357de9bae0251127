#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/scene/scene.h"
#include "core/translate/reflection.h"

namespace refract {

// Why no device could draw the scene.
std::optional<std::string> whatIsWrongWith(const Scene& scene);

// Values and textures that the program has no use for, or that do not fit it.
std::vector<std::string> unusedInputs(const Scene& scene, const Reflection& reflection);

}  // namespace refract
