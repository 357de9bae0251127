#include "views/preview/inputs.h"

#include <algorithm>

#include "core/render/uniform_values.h"

namespace refract::views {

std::vector<const ReflectedValue*> usedUniforms(const Reflection& reflection, Stages by) {
  std::vector<const ReflectedValue*> used;
  for (const ReflectedValue& uniform : reflection.uniforms)
    if (uniform.usedBy.hasAny(by)) used.push_back(&uniform);
  for (const ReflectedBlock& block : reflection.uniformBlocks)
    if (block.usedBy.hasAny(by))
      for (const ReflectedValue& member : block.members) used.push_back(&member);
  return used;
}

std::string_view automaticMeshFor(const Analysis& analysis) {
  const bool projects =
      std::ranges::any_of(usedUniforms(analysis.reflection, analysis.givenStages), [](const ReflectedValue* uniform) {
        using enum UsualUniform;
        const UsualUniform usual = usualUniform(uniform->name, uniform->type);
        return usual == Projection || usual == ViewProjection || usual == ModelViewProjection;
      });
  return projects ? "sphere" : "quad";
}

const DeclaredInput* declaredInput(const Analysis& analysis, const std::string& name) {
  for (const TranslatedShader& shader : analysis.translation->shaders)
    for (const DeclaredInput& input : shader.dialect.inputs)
      if (input.name == name) return &input;
  return nullptr;
}

Scene sceneFor(const Analysis& analysis, const Inputs& inputs) {
  const Reflection& reflection = analysis.reflection;
  Scene scene;
  scene.mesh = inputs.mesh ? inputs.mesh : builtinMesh(automaticMeshFor(analysis));
  for (const ReflectedValue* uniform : usedUniforms(reflection)) {
    const auto offer = [&](const std::vector<double>& value) {
      if (value.size() == std::size_t{uniform->count} * uniform->type->components)
        scene.uniforms.emplace(uniform->name, value);
    };
    if (const auto chosen = inputs.uniforms.find(uniform->name); chosen != inputs.uniforms.end()) offer(chosen->second);
    if (const DeclaredInput* declared = declaredInput(analysis, uniform->name)) offer(declared->initial);
  }
  for (const ReflectedOpaque& sampler : reflection.samplers)
    if (const auto chosen = inputs.textures.find(sampler.name);
        chosen != inputs.textures.end() && !sampler.usedBy.empty())
      scene.textures.insert(*chosen);
  return scene;
}

}  // namespace refract::views
