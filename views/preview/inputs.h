#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/scene/scene.h"
#include "views/common/analysis.h"

namespace refract::views {

// What the user has chosen, by name. It outlasts edits that remove a name for a while.
struct Inputs {
  std::map<std::string, std::vector<double>> uniforms;
  std::map<std::string, std::shared_ptr<const Picture>> textures;
  std::shared_ptr<const Mesh> mesh;  // null for automaticMeshFor()
};

// The uniforms and members of uniform blocks that one of those stages reads.
std::vector<const ReflectedValue*> usedUniforms(const Reflection& reflection, Stages by = kAllStages);

// A body for an author who projects the vertices, otherwise the quad.
std::string_view automaticMeshFor(const Analysis& analysis);

// What the text says of the uniform in `#iUniform`, an ISF header or a comment; null if nothing.
const DeclaredInput* declaredInput(const Analysis& analysis, const std::string& name);

// Holds those of the inputs that fit the program, and for the other uniforms the values that the text declares.
Scene sceneFor(const Analysis& analysis, const Inputs& inputs);

}  // namespace refract::views
