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

using Usual = UsualUniform;

struct UsualName {
  std::string_view bare;
  UsualUniform meaning;
};

constexpr auto kScalarNames = std::to_array<UsualName>({
    {"time", Usual::Time},
    {"globaltime", Usual::Time},
    {"delta", Usual::TimeDelta},
    {"timedelta", Usual::TimeDelta},
    {"deltatime", Usual::TimeDelta},
    {"progress", Usual::Progress},
    {"framerate", Usual::FrameRate},
    {"samplerate", Usual::SampleRate},
    {"frame", Usual::Frame},
    {"frameindex", Usual::Frame},
    {"framecount", Usual::Frame},
    {"aspect", Usual::AspectRatio},
    {"aspectratio", Usual::AspectRatio},
    {"ratio", Usual::AspectRatio},
    {"pointsize", Usual::PointSize},
});
constexpr auto kVectorNames = std::to_array<UsualName>({
    {"resolution", Usual::Resolution},
    {"rendersize", Usual::Resolution},
    {"screensize", Usual::Resolution},
    {"viewportsize", Usual::Resolution},
    {"date", Usual::Date},
    {"mouse", Usual::Mouse},
    {"camera", Usual::CameraPosition},
    {"cameraposition", Usual::CameraPosition},
    {"camerapos", Usual::CameraPosition},
});
// Each may be followed by `matrix` or `mat`.
constexpr auto kMatrixNames = std::to_array<UsualName>({
    {"model", Usual::Model},
    {"world", Usual::Model},
    {"view", Usual::View},
    {"projection", Usual::Projection},
    {"proj", Usual::Projection},
    {"p", Usual::Projection},
    {"modelview", Usual::ModelView},
    {"worldview", Usual::ModelView},
    {"mv", Usual::ModelView},
    {"viewprojection", Usual::ViewProjection},
    {"viewproj", Usual::ViewProjection},
    {"modelviewprojection", Usual::ModelViewProjection},
    {"modelviewproj", Usual::ModelViewProjection},
    {"worldviewprojection", Usual::ModelViewProjection},
    {"mvp", Usual::ModelViewProjection},
    {"normal", Usual::NormalMatrix},
});

constexpr double kCameraDistance = 3;
constexpr double kPointSize = 16;

UsualUniform lookUp(std::span<const UsualName> names, std::string_view bare) {
  const auto found = std::ranges::find(names, bare, &UsualName::bare);
  return found == names.end() ? Usual::None : found->meaning;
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
    case Usual::Model: return model;
    case Usual::View: return view;
    case Usual::Projection: return projection;
    case Usual::ModelView: return view * model;
    case Usual::ViewProjection: return projection * view;
    case Usual::ModelViewProjection: return projection * view * model;
    case Usual::NormalMatrix: return model;  // the view only moves, and the model only turns
    default: return identity;
  }
}

glm::dvec4 vectorFor(UsualUniform meaning, const Scene& scene) {
  const glm::dvec2 size(scene.size.width, scene.size.height);
  const glm::dvec2 mouse(scene.mouse[0], scene.mouse[1]);
  switch (meaning) {
    case Usual::Time: return glm::dvec4(scene.time);
    case Usual::TimeDelta: return glm::dvec4(scene.frameSeconds);
    case Usual::Progress: return glm::dvec4(std::abs(std::remainder(scene.time / 2, 2)));
    case Usual::FrameRate: return glm::dvec4(1 / scene.frameSeconds);
    case Usual::SampleRate: return glm::dvec4(44100);
    case Usual::Date: return {2000, 0, 1, scene.time};  // a fixed day, so that frames can be repeated
    case Usual::Frame: return glm::dvec4(scene.frame);
    case Usual::AspectRatio: return glm::dvec4(aspectOf(scene));
    case Usual::PointSize: return glm::dvec4(kPointSize);
    case Usual::Resolution: return {size, 1, 1};
    case Usual::Mouse: return {mouse, 0, 0};
    case Usual::UnitMouse: return {mouse / size, 0, 0};
    case Usual::CameraPosition: return {0, 0, kCameraDistance, 1};
    default: return glm::dvec4(0);
  }
}

void overwrite(std::vector<double>& components, std::size_t first, const std::vector<double>& given) {
  if (first >= components.size()) return;
  std::copy_n(given.begin(), std::min(given.size(), components.size() - first), &components[first]);
}

}  // namespace

UsualUniform usualUniform(std::string_view name, const Type* type) {
  if (!type->isBasic() || type->scalar == Scalar::Bool) return Usual::None;
  // Of a member of a block or struct, its own name counts.
  std::string bare = bareName(name.substr(name.rfind('.') + 1));
  if (type->isScalar()) return lookUp(kScalarNames, bare);
  if (type->isVector()) return name == "mouse" ? Usual::UnitMouse : lookUp(kVectorNames, bare);
  if (bare.ends_with("matrix") || bare.ends_with("mat")) bare.erase(bare.rfind("mat"));
  return lookUp(kMatrixNames, bare);
}

bool movesWithTime(const std::string& name, const Type* type, const Scene& scene) {
  if (scene.uniforms.contains(name)) return false;
  const UsualUniform meaning = usualUniform(name, type);
  const bool turns = meaning == Usual::Model || meaning == Usual::ModelView || meaning == Usual::ModelViewProjection ||
                     meaning == Usual::NormalMatrix;
  return meaning == Usual::Time || meaning == Usual::Date || meaning == Usual::Progress || meaning == Usual::Frame ||
         (turns && scene.mesh->isBody);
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
  const UsualUniform meaning = count == 1 ? usualUniform(name, type) : Usual::None;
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
