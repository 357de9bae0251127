#include "app/refract/headless_commands.h"

#include <fmt/format.h>

#include <filesystem>
#include <set>

#include "app/common/files.h"
#include "core/inspect/bisect.h"
#include "core/inspect/probe.h"
#include "core/render/block_values.h"
#include "core/render/missing_stages.h"
#include "core/render/orientation.h"
#include "core/render/scene_checks.h"
#include "core/render/shadertoy_file.h"
#include "core/translate/diagnostic_printer.h"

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

// Reports a message once, though several passes may be made of the same text.
class PassReporter {
public:
  explicit PassReporter(Messages& messages) : messages_(messages) {}

  void report(const std::vector<Diagnostic>& diagnostics, const SourceSet& sources) {
    for (const Diagnostic& diagnostic : diagnostics) {
      sawError_ |= diagnostic.severity == Severity::Error;
      if (seen_.insert(printDiagnostics({&diagnostic, 1}, sources)).second) messages_.add({&diagnostic, 1}, sources);
    }
  }
  bool sawError() const { return sawError_; }

private:
  Messages& messages_;
  std::set<std::string> seen_;
  bool sawError_ = false;
};

RenderPasses translatePasses(const Subject& subject, Targets targets, PassReporter& reporter) {
  Options options = subject.options;
  options.targets = targets;
  if (const ShaderSource& file = subject.shaders.front(); subject.shaders.size() == 1 && file.path.ends_with(".json")) {
    std::string problem;
    std::optional<RenderPasses> passes = readShadertoyFile(file, options, problem);
    if (!passes) throw UsageError(fmt::format("'{}' is not an export of Shadertoy: {}", file.path, problem));
    return *std::move(passes);
  }
  const WholeProgram whole = translateWholeProgram(subject.shaders, options);
  reporter.report(whole.warnings, whole.translation->sources);
  return passesOf(whole.translation);
}

// Empty if the shaders have errors, or if `needed` cannot express them.
RenderPasses readPasses(const DrawingCommand& drawing, Targets targets, std::optional<Target> needed,
                        Messages& messages) {
  PassReporter reporter(messages);
  RenderPasses passes = translatePasses(readSubject(drawing), targets, reporter);
  for (const RenderPass& pass : passes) {
    reporter.report(pass.translation->diagnostics, pass.translation->sources);
    for (const TranslatedShader& shader : pass.translation->shaders)
      if (needed) reporter.report(shader.run(*needed).diagnostics, pass.translation->sources);
  }
  if (reporter.sawError()) passes.clear();
  return passes;
}

// Buffers hold what earlier frames drew, so those are drawn first, evenly spread from time 0.
Frame drawFromTheStart(Renderer& renderer, const RenderPasses& passes, const Scene& scene, Route route) {
  Scene earlier = scene;
  for (earlier.frame = 0; passes.size() > 1 && earlier.frame < scene.frame; ++earlier.frame) {
    earlier.time = scene.time * earlier.frame / scene.frame;
    if (Frame frame = renderer.render(passes, earlier, route); frame.failure) return frame;
  }
  return renderer.render(passes, scene, route);
}

// The last run of # in the name takes the frame's number.
std::string outputOf(const RenderCommand& command, int frame) {
  if (command.frames == 1) return command.output;
  const std::size_t end = command.output.rfind('#') + 1;
  const std::size_t begin = command.output.find_last_not_of('#', end - 1) + 1;
  return std::string(command.output).replace(begin, end - begin, fmt::format("{:0{}}", frame, end - begin));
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

void refuseToOverwriteInputs(const std::string& output, const DrawingCommand& drawing) {
  std::error_code ignored;
  for (const auto* paths : {&drawing.files, &drawing.assetFiles})
    for (const std::string& input : *paths)
      if (std::filesystem::equivalent(input, output, ignored))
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
  if (command.frames > 1 && command.output.find('#') == std::string::npos)
    throw UsageError("--frames needs a place for their numbers in the output's name, as in 'frame-####.png'");
  if (drawing.scene.frame > std::numeric_limits<int>::max() - command.frames) throw UsageError("--frame is too large");
}

}  // namespace

ExitStatus runRender(const DrawingCommand& drawing, const RenderCommand& command, Messages& messages) {
  checkUsage(drawing, command);
  const std::optional<Target> target = targetOf(drawing.route);
  const RenderPasses passes = readPasses(drawing, target ? Targets(*target) : Targets(), target, messages);
  if (passes.empty()) return ExitStatus::ShaderWrong;
  const RenderPass& shown =
      *std::ranges::find_if(passes, [](const RenderPass& pass) { return pass.wiring.buffer.empty(); });

  Renderer renderer(drawing.renderer);
  Scene scene = drawing.scene;
  for (int step = 0; step < command.frames; ++step, ++scene.frame) {
    const std::string output = outputOf(command, scene.frame);
    refuseToOverwriteInputs(output, drawing);
    for (const RenderPass& pass : passes) refuseToOverwrite(output, pass.translation->sources);
    scene.time = drawing.scene.time + step / command.framesPerSecond;
    if (command.frames > 1) scene.frameSeconds = 1 / command.framesPerSecond;
    const Frame frame = step == 0 ? drawFromTheStart(renderer, passes, scene, drawing.route)
                                  : renderer.render(passes, scene, drawing.route);
    if (frame.failure) return reportFailure(*frame.failure, messages);
    if (step == 0 && reportWarnings(frame, drawing.common.options.warnings, messages) != ExitStatus::Fine)
      return ExitStatus::ShaderWrong;
    if (command.picture > frame.otherLayers.size())
      throw UsageError(
          fmt::format("there is no picture {}; the last is {}", command.picture, frame.otherLayers.size()));
    const Picture& first = command.surface ? frame.surface : frame.upright;
    writeOutput(output, encodePng(command.picture == 0 ? first : frame.otherLayers[command.picture - 1]));
    if (command.printBuffers)
      writeOutput(std::string(kStandardStream), describeBuffers(frame, reflect(*shown.translation)));
  }
  return ExitStatus::Fine;
}

ExitStatus runCompare(const DrawingCommand& drawing, MatchRule rule, Messages& messages) {
  const RenderPasses passes = readPasses(drawing, kAllTargets, std::nullopt, messages);
  if (passes.empty()) return ExitStatus::ShaderWrong;
  Renderer renderer(drawing.renderer);
  std::optional<Frame> reference;  // the first way that draws
  ExitStatus status = ExitStatus::Fine;

  // False if it gave no picture.
  const auto compare = [&](const std::string& way, const Scene& scene, Route route) {
    Frame frame = drawFromTheStart(renderer, passes, scene, route);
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
  refuseToOverwriteInputs(command.output, drawing);
  const Subject subject = readSubject(drawing);
  const Size size = subject.scene.size;
  const int x = command.pixel.empty() ? size.width / 2 : command.pixel[0];
  const int y = command.pixel.empty() ? size.height / 2 : command.pixel[1];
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
