#include "core/inspect/probe.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/inspect/probe_tree.h"
#include "core/render/missing_stages.h"

namespace refract {
namespace {

// 0, which is in no file, if the text has no such place.
std::uint32_t offsetOf(LineColumn wanted, const SourceFile& file) {
  const LineIndex lines(file);
  if (wanted.line == 0 || wanted.line > lines.lineAt(file.span().end)) return 0;
  const Span line = lines.lineSpan(wanted.line);
  std::uint32_t column = 0;
  for (std::uint32_t offset = line.begin; offset < line.end; ++offset) {
    const bool continuesCharacter = (static_cast<unsigned char>(file.text[offset - file.base]) & 0xC0) == 0x80;
    if (!continuesCharacter && ++column == wanted.column) return offset;
  }
  return 0;
}

// The probe takes the place of the colour attachments, so nothing may depend on what they hold.
bool readsAttachments(const Program& fragment) {
  bool reads = fragment.info->mentionedBuiltins.hasAny({BuiltinVariable::LastFragData, BuiltinVariable::LastFragColor});
  fragment.forEachGlobal([&](const Variable& global) {
    reads |= global.storage == Storage::Fetched || global.type->kind == TypeKind::PixelLocal;
  });
  return reads;
}

std::uint32_t wordOf(const Pixel& bytes) {
  return bytes[0] | std::uint32_t{bytes[1]} << 8 | std::uint32_t{bytes[2]} << 16 | std::uint32_t{bytes[3]} << 24;
}

std::vector<Probe::Reading> readingsOf(const Frame& frame, std::uint32_t evaluation) {
  const std::size_t layers = (frame.otherLayers.size() + 1) / kProbeOutputs;
  std::vector<Probe::Reading> readings(frame.upright.pixels.size());
  for (std::size_t i = 0; i < readings.size(); ++i) {
    const auto word = [&](std::size_t output) {
      return Value{wordOf((output == 0 ? frame.upright : frame.otherLayers[output * layers - 1]).pixels[i])};
    };
    readings[i].evaluations = word(kProbeOutputs - 1).bits;
    if (readings[i].evaluations >= std::max(evaluation, 1U)) readings[i].value = {word(0), word(1), word(2), word(3)};
  }
  return readings;
}

double numberOf(Value value, Scalar scalar) {
  if (scalar == Scalar::Float) return value.asFloat();
  return scalar == Scalar::Int ? static_cast<double>(value.asInt()) : value.asUint();
}

Pixel colorOf(const std::array<Value, 4>& value, const Type* type) {
  Pixel color{0, 0, 0, 255};
  for (std::size_t i = 0; i < type->rows; ++i) {
    const double number = numberOf(value[i], type->scalar);
    if (std::isnan(number)) return {255, 0, 255, 255};
    if (std::isinf(number)) return {0, 255, 255, 255};
    if (i < 3) color[i] = static_cast<std::uint8_t>(std::lround(std::clamp(number, 0.0, 1.0) * 255));
  }
  if (type->isScalar()) color[1] = color[2] = color[0];
  return color;
}

}  // namespace

std::string Probe::describe(const Reading& reading) const {
  if (!reading.value) return "no value";
  std::string list;
  for (const Value component : std::span(*reading.value).first(type->rows)) {
    if (!list.empty()) list += ", ";
    if (type->scalar == Scalar::Float)
      list += fmt::format("{}", component.asFloat());
    else if (type->scalar == Scalar::Bool)
      list += component.asBool() ? "true" : "false";
    else
      list += fmt::format("{}", numberOf(component, type->scalar));
  }
  return type->isScalar() ? list : fmt::format("{}({})", type->name, list);
}

Picture Probe::picture() const {
  Picture shown(size);
  std::ranges::transform(readings, shown.pixels.begin(), [&](const Reading& reading) {
    return reading.value ? colorOf(*reading.value, type) : Pixel{};
  });
  return shown;
}

Probe probe(const Subject& subject, ProbeRequest request, Renderer& renderer, const std::stop_token& stop) {
  Probe result;
  result.failure = {FailureKind::Unsupported, "only a fragment shader can be probed"};
  Span probed;
  Options options = subject.options;
  options.targets = Target::Spirv;
  options.edit = [&](const Program* tree, const SourceFile& file, Builder& b) {
    if (tree->info->stage != Stage::Fragment) return tree;
    const ProbeSite site = findProbeSite(*tree, offsetOf(request.at, file));
    if (readsAttachments(*tree)) {
      result.failure->message = "a shader that reads the framebuffer or pixel local storage cannot be probed";
    } else if (!site.value) {
      result.failure->message =
          fmt::format("there is no scalar or vector to probe at line {}, column {}, or it is constant", request.at.line,
                      request.at.column);
    } else {
      probed = site.span;
      result.type = site.value->type;
      return withProbe(tree, b, site.value, request.evaluation);
    }
    return tree;
  };
  const auto translation = translateWholeProgram(subject.shaders, options).translation;
  if (!result.type && !translation->hasErrors()) return result;

  Scene scene = subject.scene;
  scene.clearColor = {};
  scene.samples = 1;
  scene.blendEquation.reset();
  const Frame frame = renderer.render(translation, scene, Route::Vulkan, stop);
  result.failure = frame.failure;
  if (frame.failure) return result;
  result.text = translation->sources.textOf(probed);
  result.size = frame.upright.size;
  result.readings = readingsOf(frame, request.evaluation);
  return result;
}

}  // namespace refract
