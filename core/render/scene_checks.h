#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/render/driver_program.h"
#include "core/scene/scene.h"

namespace refract {

// Why no device could draw the scene.
std::optional<std::string> whatIsWrongWith(const Scene& scene);

// Values and textures that the programs have no use for, or that do not fit them.
std::vector<std::string> unusedInputs(const Scene& scene, const DriverPrograms& programs);

}  // namespace refract
