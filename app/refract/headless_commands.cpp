#include "app/refract/headless_commands.h"

#include <fmt/format.h>

#include <filesystem>

#include "app/common/files.h"
#include "core/inspect/bisect.h"
#include "core/inspect/probe.h"
#include "core/render/block_values.h"
#include "core/render/missing_stages.h"
#include "core/render/orientation.h"
#include "core/render/scene_checks.h"

namespace refract {
namespace {

using Translated = std::shared_ptr<const Translation>;

Subject readSubject(const DrawingCommand& drawing) {
  if (const auto problem = whatIsWrongWith(drawing.scene)) throw UsageError(*problem);
  std::vector<ShaderSource> shaders;
  shaders.reserve(drawing.files.size());
  for (const std::string& path : drawing.files) shaders.push_back(readShader(path, drawing.common.stage));
  return {std::move(shaders), drawing.common.options, drawing.scene};
}

// Null if the shaders have errors.
Translated translateAndReport(const Subject& subject, Targets targets, Messages& messages) {
  Options options = subject.options;
  options.targets = targets;
  const WholeProgram whole = translateWholeProgram(subject.shaders, options);
  messages.add(whole.translation->diagnostics, whole.translation->sources);
  messages.add(whole.warnings, whole.translation->sources);
  return whole.translation->hasErrors() || hasErrors(whole.warnings) ? nullptr : whole.translation;
}

ExitStatus statusOf(const Failure& failure) {
  const bool shadersFault = failure.kind == FailureKind::Shader || failure.kind == FailureKind::Unsupported;
  return shadersFault ? ExitStatus::ShaderWrong : ExitStatus::DriverFailed;
}

ExitStatus reportFailure(const Failure& failure, Messages& messages) {
  messages.add(Severity::Error, failure.message);
  return statusOf(failure);
}

ExitStatus reportWarnings(const Frame& frame, WarningMode mode, Messages& messages) {
  if (mode == WarningMode::Ignore) return ExitStatus::Fine;
  const bool asErrors = mode == WarningMode::AsErrors;
  for (const std::string& warning : frame.warnings)
    messages.add(asErrors ? Severity::Error : Severity::Warning, warning);
  return asErrors && !frame.warnings.empty() ? ExitStatus::ShaderWrong : ExitStatus::Fine;
}

std::string describeBuffers(const Frame& frame, const Reflection& reflection) {
  std::string text;
  for (const ReflectedBlock& block : reflection.storageBlocks) {
    for (std::uint32_t i = 0; i < block.count; ++i) {
      const auto words = frame.buffers.find(elementName(block.name, block.isArray, i));
      if (words == frame.buffers.end()) continue;
      if (block.isArray) text += words->first + ":\n";
      for (const ReflectedValue& member : block.members) {
        // The numbers of a float are printed as a float's, not as the longer ones of a double.
        const std::vector<double> values = readMember(words->second, member);
        text += member.type->scalar == Scalar::Float
                    ? fmt::format("{} = {}\n", member.name,
                                  fmt::join(std::vector<float>(values.begin(), values.end()), ","))
                    : fmt::format("{} = {}\n", member.name, fmt::join(values, ","));
      }
    }
  }
  for (const ReflectedOpaque& counter : reflection.atomicCounters)
    if (const auto words = frame.buffers.find(counter.name); words != frame.buffers.end())
      text += fmt::format("{} = {}\n", counter.name, fmt::join(words->second, ","));
  return text;
}

void checkOrientation(const DrawingCommand& drawing) {
  if (drawing.orientationGiven && drawing.route != Route::Vulkan)
    throw UsageError(
        fmt::format("--rotation and --flip-y need the vulkan route; {} has no orientations", nameOf(drawing.route)));
}

void refuseToOverwriteAssets(const std::string& output, const DrawingCommand& drawing) {
  std::error_code ignored;
  for (const std::string& asset : drawing.assetFiles)
    if (std::filesystem::equivalent(asset, output, ignored))
      throw UsageError(fmt::format("'{}' is an input, and will not be overwritten", output));
}

std::string verdictOf(double share, MatchRule rule) {
  return fmt::format("{} ({:.2f}% of pixels within {})", share >= rule.share ? "matches" : "differs", share * 100,
                     rule.tolerance);
}

void printRow(std::string_view name, std::string_view verdict) {
  writeOutput(std::string(kStandardStream), fmt::format("{:<35} {}\n", name, verdict));
}

void checkUsage(const DrawingCommand& drawing, const RenderCommand& command) {
  checkOrientation(drawing);
  if (command.surface && command.picture != 0) throw UsageError("--surface shows only picture 0");
  if (command.printBuffers && command.output == kStandardStream)
    throw UsageError("--print-buffers and '-o -' both need standard output");
  refuseToOverwriteAssets(command.output, drawing);
}

}  // namespace

ExitStatus runRender(const DrawingCommand& drawing, const RenderCommand& command, Messages& messages) {
  checkUsage(drawing, command);
  const std::optional<Target> target = targetOf(drawing.route);
  const Translated translation =
      translateAndReport(readSubject(drawing), target ? Targets(*target) : Targets(), messages);
  if (!translation) return ExitStatus::ShaderWrong;
  refuseToOverwrite(command.output, translation->sources);
  for (const TranslatedShader& shader : translation->shaders) {
    if (!target) break;
    messages.add(shader.run(*target).diagnostics, translation->sources);
    if (!shader.run(*target).result()) return ExitStatus::ShaderWrong;
  }

  const Frame frame = Renderer(drawing.renderer).render(translation, drawing.scene, drawing.route);
  if (frame.failure) return reportFailure(*frame.failure, messages);
  if (reportWarnings(frame, drawing.common.options.warnings, messages) != ExitStatus::Fine)
    return ExitStatus::ShaderWrong;
  if (command.picture > frame.otherLayers.size())
    throw UsageError(fmt::format("there is no picture {}; the last is {}", command.picture, frame.otherLayers.size()));
  const Picture& first = command.surface ? frame.surface : frame.upright;
  writeOutput(command.output, encodePng(command.picture == 0 ? first : frame.otherLayers[command.picture - 1]));
  if (command.printBuffers) writeOutput(std::string(kStandardStream), describeBuffers(frame, reflect(*translation)));
  return ExitStatus::Fine;
}

ExitStatus runCompare(const DrawingCommand& drawing, MatchRule rule, Messages& messages) {
  const Translated translation = translateAndReport(readSubject(drawing), kAllTargets, messages);
  if (!translation) return ExitStatus::ShaderWrong;
  Renderer renderer(drawing.renderer);
  std::optional<Frame> reference;  // the first way that draws
  ExitStatus status = ExitStatus::Fine;

  // False if it gave no picture.
  const auto compare = [&](const std::string& way, const Scene& scene, Route route) {
    Frame frame = renderer.render(translation, scene, route);
    const bool drew = !frame.failure;
    std::string verdict = "the reference";
    if (!drew && frame.failure->kind == FailureKind::Unsupported) {
      verdict = "skipped: " + frame.failure->message;
    } else if (!drew) {
      verdict = "failed";
      messages.add(Severity::Error, fmt::format("{}: {}", way, frame.failure->message));
      status = std::max(status, statusOf(*frame.failure));
    } else if (!reference) {
      status = std::max(status, reportWarnings(frame, drawing.common.options.warnings, messages));
      reference = std::move(frame);
    } else {
      const double share = matchingShare(frame, *reference, rule.tolerance);
      verdict = verdictOf(share, rule);
      if (share < rule.share) status = std::max(status, ExitStatus::ShaderWrong);
    }
    printRow(way, verdict);
    return drew;
  };

  compare("native", drawing.scene, Route::Native);
  Scene scene = drawing.scene;
  for (const Orientation orientation : kAllOrientations) {
    scene.orientation = orientation;
    const std::string way = fmt::format("vulkan, rotation {}, flip-y {}", degreesOf(orientation.rotation),
                                        orientation.flipY ? "on" : "off");
    if (!compare(way, scene, Route::Vulkan)) break;
  }
  for (const Route route : {Route::Essl, Route::Hlsl, Route::Hlsl3})
    compare(std::string(nameOf(route)), drawing.scene, route);
  if (!reference) status = std::max(status, ExitStatus::ShaderWrong);
  return status;
}

ExitStatus runBisect(const DrawingCommand& drawing, MatchRule rule, Messages& messages) {
  if (drawing.route == Route::Native) throw UsageError("the native route has no passes to bisect");
  checkOrientation(drawing);
  const Subject subject = readSubject(drawing);
  if (!translateAndReport(subject, {}, messages)) return ExitStatus::ShaderWrong;
  Renderer renderer(drawing.renderer);
  const Bisection found = bisect(subject, drawing.route, rule, renderer);
  if (found.failure) return reportFailure(*found.failure, messages);

  for (const Bisection::Trial& trial : found.trials)
    printRow(trial.pass->name, trial.failure ? "failed: " + trial.failure->message : verdictOf(trial.share, rule));
  const std::string verdict = found.culprit
                                  ? fmt::format("the first pass that changes the picture: {}\n", found.culprit->name)
                                  : "no pass changes the picture\n";
  writeOutput(std::string(kStandardStream), verdict);
  return found.culprit ? ExitStatus::ShaderWrong : ExitStatus::Fine;
}

ExitStatus runProbe(const DrawingCommand& drawing, const ProbeCommand& command, Messages& messages) {
  if (drawing.route != Route::Vulkan) throw UsageError("a probe needs the vulkan route");
  if (command.output == kStandardStream) throw UsageError("the value and '-o -' both need standard output");
  refuseToOverwriteAssets(command.output, drawing);
  const Subject subject = readSubject(drawing);
  const Size size = subject.scene.size;
  const auto [x, y] = command.pixel.value_or(std::array{size.width / 2, size.height / 2});
  if (x < 0 || y < 0 || x >= size.width || y >= size.height)
    throw UsageError(fmt::format("the pixel {},{} is outside the window of {}x{}", x, y, size.width, size.height));
  const Translated translation = translateAndReport(subject, {}, messages);
  if (!translation) return ExitStatus::ShaderWrong;
  if (!command.output.empty()) refuseToOverwrite(command.output, translation->sources);

  Renderer renderer(drawing.renderer);
  const Probe read = probe(subject, {{command.at[0], command.at[1]}, command.evaluation}, renderer);
  if (read.failure) return reportFailure(*read.failure, messages);
  const Probe::Reading& reading = read.at(x, y);
  writeOutput(std::string(kStandardStream), fmt::format("{}\nat {},{}: {}\nevaluations: {}\n", read.text, x, y,
                                                        read.describe(reading), reading.evaluations));
  if (!command.output.empty()) writeOutput(command.output, encodePng(read.picture()));
  return ExitStatus::Fine;
}

}  // namespace refract
