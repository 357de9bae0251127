#include "app/refract/headless_options.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace refract {
namespace {

template <class Number>
bool parse(std::string_view text, Number& number) {
  while (text.starts_with(' ') || text.starts_with('+')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  if (text == "true" || text == "false") text = text == "true" ? "1" : "0";
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc() && end == text.end();
}

// Empty unless every part is a number.
template <class Number>
std::vector<Number> parseList(std::string_view text, char separator = ',') {
  std::vector<Number> numbers;
  for (std::size_t begin = 0, end = 0; end != std::string_view::npos; begin = end + 1) {
    end = text.find(separator, begin);
    if (!parse(text.substr(begin, end - begin), numbers.emplace_back())) return {};
  }
  return numbers;
}

// Takes from `fewest` numbers up to as many as fit, and leaves the rest of `into` as it is.
template <class Number, std::size_t Count>
bool parseInto(std::string_view text, std::array<Number, Count>& into, std::size_t fewest = Count,
               char separator = ',') {
  const std::vector<Number> numbers = parseList<Number>(text, separator);
  if (numbers.size() < fewest || numbers.size() > Count) return false;
  std::ranges::copy(numbers, into.begin());
  return true;
}

// Of `NAME=VALUE`; both are empty unless there is a name.
std::pair<std::string, std::string> splitSetting(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == 0 || equals == std::string_view::npos) return {};
  return {std::string(text.substr(0, equals)), std::string(text.substr(equals + 1))};
}

bool takeRoute(std::string_view text, DrawingCommand& command) {
  const auto* found = std::ranges::find(kAllRoutes, text, [](Route route) { return nameOf(route); });
  if (found != kAllRoutes.end()) command.route = *found;
  return found != kAllRoutes.end();
}

bool takeRotation(std::string_view text, DrawingCommand& command) {
  unsigned degrees = 0;
  if (!parse(text, degrees) || degrees % 90 != 0 || degrees > 270) return false;
  command.scene.orientation.rotation = static_cast<Rotation>(degrees / 90);
  command.orientationGiven = true;
  return true;
}

bool takeFlip(std::string_view text, DrawingCommand& command) {
  command.scene.orientation.flipY = text == "on";
  command.orientationGiven = true;
  return text == "on" || text == "off";
}

bool takeSize(std::string_view text, DrawingCommand& command) {
  std::array<int, 2> sides{};
  if (!parseInto(text, sides, 2, 'x')) return false;
  command.scene.size = {sides[0], sides[1]};
  return true;
}

bool takeUniform(std::string_view text, DrawingCommand& command) {
  const auto [name, values] = splitSetting(text);
  return !(command.scene.uniforms[name] = parseList<double>(values)).empty();
}

bool takeTexture(std::string_view text, DrawingCommand& command) {
  const auto [name, path] = splitSetting(text);
  if (path.empty()) return false;
  std::string problem;
  std::optional<Picture> picture = loadPicture(path, problem);
  if (!picture) throw UsageError(fmt::format("cannot read the picture '{}': {}", path, problem));
  command.scene.textures[name] = std::make_shared<const Picture>(*std::move(picture));
  command.assetFiles.push_back(path);
  return true;
}

// The position of `word` in `words`, as an enum that has them in that order.
template <class Enum>
bool parseWord(std::string_view word, std::initializer_list<std::string_view> words, Enum& into) {
  const auto* found = std::ranges::find(words, word);
  if (found != words.end()) into = static_cast<Enum>(found - words.begin());
  return found != words.end();
}

bool takeSampling(std::string_view text, DrawingCommand& command) {
  const auto [name, words] = splitSetting(text);
  Sampling& sampling = command.scene.sampling[name];
  const auto take = [&](std::string_view word) {
    return parseWord(word, {"nearest", "linear", "mipmap"}, sampling.filter) ||
           parseWord(word, {"repeat", "clamp", "mirror"}, sampling.wrap);
  };
  const std::size_t comma = words.find(',');
  return take(words.substr(0, comma)) && (comma == std::string::npos || take(words.substr(comma + 1)));
}

bool takeMesh(std::string_view text, DrawingCommand& command) {
  command.scene.mesh = builtinMesh(text);
  if (command.scene.mesh) return true;
  std::string problem;
  command.scene.mesh = loadMesh(command.assetFiles.emplace_back(text), problem);
  if (!command.scene.mesh) throw UsageError(fmt::format("cannot read the mesh '{}': {}", text, problem));
  return true;
}

bool takeDraw(std::string_view text, DrawingCommand& command) {
  std::array<std::uint32_t, 3> numbers{};
  if (!parseInto(text, numbers, 1)) return false;
  if (!std::exchange(command.drawsGiven, true)) command.scene.draws.clear();
  command.scene.draws.push_back({numbers[0], numbers[1], numbers[2]});
  return true;
}

bool takeBlend(std::string_view text, DrawingCommand& command) {
  for (int i = 0; i <= static_cast<int>(BlendEquation::HslLuminosity); ++i) {
    command.scene.blendEquation = static_cast<BlendEquation>(i);
    if (nameOf(*command.scene.blendEquation) == fmt::format("blend_support_{}", text)) return true;
  }
  return false;
}

bool takeTimeout(std::string_view text, DrawingCommand& command) {
  constexpr double kLongest = 1e6;
  double seconds = 0;
  if (!parse(text, seconds) || std::isnan(seconds) || seconds <= 0) return false;
  command.renderer.timeout =
      std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(std::min(seconds, kLongest)));
  return true;
}

using Text = std::string_view;
using Command = DrawingCommand;

constexpr auto kOptions = std::to_array<DrawingOption>({
    {"--via", "vulkan|essl|hlsl|hlsl3|native", "The route; default: vulkan", takeRoute, true},
    {"--rotation", "0|90|180|270", "How the Vulkan surface is turned; default: 0", takeRotation, true},
    {"--flip-y", "on|off", "Whether the Vulkan surface is flipped; default: on", takeFlip, true},
    {"--size", "WxH", "The window's size before rotation; default: 512x512", takeSize},
    {"--time", "SECONDS", "The moment; default: 0",
     [](Text text, Command& to) { return parse(text, to.scene.time) && std::isfinite(to.scene.time); }},
    {"--frame", "N", "The frame's number; default: 0",
     [](Text text, Command& to) { return parse(text, to.scene.frame); }},
    {"--mouse", "X,Y", "In pixels from the bottom left corner; default: 0,0",
     [](Text text, Command& to) { return parseInto(text, to.scene.mouse); }},
    {"--uniform", "NAME=1,2,3", "A value by its GL name, matrices by column", takeUniform},
    {"--texture", "NAME=FILE", "The picture for a sampler or an image", takeTexture},
    {"--sampler", "NAME=nearest|linear|mipmap,repeat|clamp|mirror", "How a sampler reads; default: mipmap,repeat",
     takeSampling},
    {"--cull", "none|front|back", "Which faces are left out; default: none",
     [](Text text, Command& to) { return parseWord(text, {"none", "front", "back"}, to.scene.culling); }},
    {"--mesh", "quad|cube|sphere|points|FILE.obj", "What to draw; default: quad", takeMesh},
    {"--draw", "INSTANCES[,BASE_VERTEX[,BASE_INSTANCE]]", "One draw of the mesh, as often as given; default: 1",
     takeDraw},
    {"--samples", "1|4", "Samples in a pixel; default: 1",
     [](Text text, Command& to) { return parse(text, to.scene.samples); }},
    {"--layers", "N", "Layers of the target; default: 1",
     [](Text text, Command& to) { return parse(text, to.scene.layers); }},
    {"--clear", "R,G,B,A", "The ground, from 0 to 1; default: 0,0,0,0",
     [](Text text, Command& to) { return parseInto(text, to.scene.clearColor); }},
    {"--blend", "multiply|screen|...|hsl_luminosity", "An advanced blend equation that the shader supports", takeBlend},
    {"--groups", "X[,Y[,Z]]", "Work groups of a compute shader; default: enough to cover the window",
     [](Text text, Command& to) { return parseInto(text, to.scene.workGroups.emplace(std::array{1U, 1U, 1U}), 1); }},
    {"--device", "NAME", "Part of a Vulkan device's name; default: the best one",
     [](Text text, Command& to) { return !(to.renderer.device = text).empty(); }},
    {"--timeout", "SECONDS", "How long a frame may take; default: 10", takeTimeout},
});

}  // namespace

std::span<const DrawingOption> drawingOptions() { return kOptions; }

void applyOption(const DrawingOption& option, const std::string& value, DrawingCommand& command) {
  if (!option.take(value, command))
    throw UsageError(fmt::format("{} takes {}, not '{}'", option.name, option.form, value));
}

}  // namespace refract
