#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/scene.h"
#include "core/translate/reflection.h"

namespace refract::views {

// What the user has chosen, by name. It outlasts edits that remove a name for a while.
struct Inputs {
  std::map<std::string, std::vector<double>> uniforms;
  std::map<std::string, std::shared_ptr<const Picture>> textures;
  std::shared_ptr<const Mesh> mesh;  // null for automaticMeshFor()
};

// The uniforms and members of uniform blocks that some stage reads.
std::vector<const ReflectedValue*> usedUniforms(const Reflection& reflection);

// A body for a program that projects its vertices, otherwise the quad.
std::string_view automaticMeshFor(const Reflection& reflection);

// Holds those of the inputs that fit the program.
Scene sceneFor(const Reflection& reflection, const Inputs& inputs);

}  // namespace refract::views
