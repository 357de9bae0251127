#include "core/render/uniform_values.h"

#include <algorithm>
#include <charconv>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>
#include <span>

#include "core/render/usual_names.h"

namespace refract {
namespace {

using enum UsualUniform;

struct UsualName {
  std::string_view bare;
  UsualUniform meaning;
};

constexpr auto kScalarNames = std::to_array<UsualName>({
    {"time", Time},
    {"globaltime", Time},
    {"delta", TimeDelta},
    {"timedelta", TimeDelta},
    {"deltatime", TimeDelta},
    {"frame", Frame},
    {"frameindex", Frame},
    {"framecount", Frame},
    {"aspect", AspectRatio},
    {"aspectratio", AspectRatio},
    {"ratio", AspectRatio},
    {"pointsize", PointSize},
});
constexpr auto kVectorNames = std::to_array<UsualName>({
    {"resolution", Resolution},
    {"rendersize", Resolution},
    {"screensize", Resolution},
    {"viewportsize", Resolution},
    {"mouse", Mouse},
    {"camera", CameraPosition},
    {"cameraposition", CameraPosition},
    {"camerapos", CameraPosition},
});
// Each may be followed by `matrix` or `mat`.
constexpr auto kMatrixNames = std::to_array<UsualName>({
    {"model", Model},
    {"world", Model},
    {"view", View},
    {"projection", Projection},
    {"proj", Projection},
    {"p", Projection},
    {"modelview", ModelView},
    {"worldview", ModelView},
    {"mv", ModelView},
    {"viewprojection", ViewProjection},
    {"viewproj", ViewProjection},
    {"modelviewprojection", ModelViewProjection},
    {"modelviewproj", ModelViewProjection},
    {"worldviewprojection", ModelViewProjection},
    {"mvp", ModelViewProjection},
    {"normal", NormalMatrix},
});

constexpr double kCameraDistance = 3;
constexpr double kFrameSeconds = 1.0 / 60;
constexpr double kPointSize = 16;

UsualUniform lookUp(std::span<const UsualName> names, std::string_view bare) {
  const auto found = std::ranges::find(names, bare, &UsualName::bare);
  return found == names.end() ? None : found->meaning;
}

double aspectOf(const Scene& scene) { return static_cast<double>(scene.size.width) / scene.size.height; }

glm::dmat4 matrixFor(UsualUniform meaning, const Scene& scene) {
  const glm::dmat4 identity(1);
  if (!scene.mesh->isBody) return identity;
  const glm::dmat4 model = glm::rotate(glm::rotate(identity, 0.45, {1, 0, 0}), 0.6 + scene.time / 2, {0, 1, 0});
  const glm::dmat4 view = glm::translate(identity, {0, 0, -kCameraDistance});
  // The narrower side of the window spans 40 degrees.
  const double span = std::tan(glm::radians(20.0)) / std::min(aspectOf(scene), 1.0);
  const glm::dmat4 projection = glm::perspective(2 * std::atan(span), aspectOf(scene), 0.5, 20.0);
  switch (meaning) {
    case Model: return model;
    case View: return view;
    case Projection: return projection;
    case ModelView: return view * model;
    case ViewProjection: return projection * view;
    case ModelViewProjection: return projection * view * model;
    case NormalMatrix: return model;  // the view only moves, and the model only turns
    default: return identity;
  }
}

glm::dvec4 vectorFor(UsualUniform meaning, const Scene& scene) {
  const glm::dvec2 size(scene.size.width, scene.size.height);
  const glm::dvec2 mouse(scene.mouse[0], scene.mouse[1]);
  switch (meaning) {
    case Time: return glm::dvec4(scene.time);
    case TimeDelta: return glm::dvec4(kFrameSeconds);
    case Frame: return glm::dvec4(scene.frame);
    case AspectRatio: return glm::dvec4(aspectOf(scene));
    case PointSize: return glm::dvec4(kPointSize);
    case Resolution: return {size, 1, 1};
    case Mouse: return {mouse, 0, 0};
    case UnitMouse: return {mouse / size, 0, 0};
    case CameraPosition: return {0, 0, kCameraDistance, 1};
    default: return glm::dvec4(0);
  }
}

void overwrite(std::vector<double>& components, std::size_t first, const std::vector<double>& given) {
  if (first >= components.size()) return;
  std::copy_n(given.begin(), std::min(given.size(), components.size() - first), &components[first]);
}

}  // namespace

UsualUniform usualUniform(std::string_view name, const Type* type) {
  if (!type->isBasic() || type->scalar == Scalar::Bool) return None;
  // Of a member of a block or struct, its own name counts.
  std::string bare = bareName(name.substr(name.rfind('.') + 1));
  if (type->isScalar()) return lookUp(kScalarNames, bare);
  if (type->isVector()) return name == "mouse" ? UnitMouse : lookUp(kVectorNames, bare);
  if (bare.ends_with("matrix") || bare.ends_with("mat")) bare.erase(bare.rfind("mat"));
  return lookUp(kMatrixNames, bare);
}

bool movesWithTime(const std::string& name, const Type* type, const Scene& scene) {
  if (scene.uniforms.contains(name)) return false;
  const UsualUniform meaning = usualUniform(name, type);
  const bool turns =
      meaning == Model || meaning == ModelView || meaning == ModelViewProjection || meaning == NormalMatrix;
  return meaning == Time || meaning == Frame || (turns && scene.mesh->isBody);
}

std::optional<ElementName> splitElementName(std::string_view name) {
  const std::size_t open = name.rfind('[');
  if (open == std::string_view::npos || !name.ends_with(']')) return std::nullopt;
  ElementName element{name.substr(0, open)};
  const char* close = &name.back();
  const auto [end, error] = std::from_chars(&name[open + 1], close, element.index);
  return error == std::errc() && end == close ? std::optional(element) : std::nullopt;
}

std::vector<double> uniformValue(const std::string& name, const Type* type, std::uint32_t count, const Scene& scene) {
  const UsualUniform meaning = count == 1 ? usualUniform(name, type) : None;
  const glm::dmat4 unset =
      type->isMatrix() ? matrixFor(meaning, scene) : glm::dmat4(vectorFor(meaning, scene), {}, {}, {});
  std::vector<double> components;
  components.reserve(std::size_t{count} * type->components);
  for (std::uint32_t element = 0; element < count; ++element)
    for (int column = 0; column < type->columns; ++column)
      for (int row = 0; row < type->rows; ++row) components.push_back(unset[column][row]);

  if (const auto whole = scene.uniforms.find(name); whole != scene.uniforms.end())
    overwrite(components, 0, whole->second);
  const std::string prefix = name + '[';
  for (auto given = scene.uniforms.lower_bound(prefix);
       given != scene.uniforms.end() && given->first.starts_with(prefix); ++given)
    if (const auto element = splitElementName(given->first); element && element->array == name)
      overwrite(components, std::size_t{element->index} * type->components, given->second);
  return components;
}

}  // namespace refract
