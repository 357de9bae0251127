#include "app/refract/headless.h"

#include <CLI/CLI.hpp>

#include "app/refract/headless_commands.h"

namespace refract {
namespace {

constexpr std::string_view kRender = "render";
constexpr std::string_view kCompare = "compare";
constexpr std::string_view kBisect = "bisect";
constexpr std::string_view kProbe = "probe";

void addDrawingOptions(CLI::App& command, DrawingCommand& drawing, bool withWay) {
  command.add_option("FILE", drawing.files, "One shader, or several stages of one program")->required();
  for (const DrawingOption& option : drawingOptions()) {
    if (option.choosesWay && !withWay) continue;
    const auto takeAll = [&](const std::vector<std::string>& values) {
      for (const std::string& value : values) applyOption(option, value, drawing);
      return true;
    };
    command.add_option(option.name, CLI::callback_t(takeAll), option.help)->type_name(option.form)->take_all();
  }
  command.add_flag("--validate", drawing.renderer.validate, "Fail if Vulkan's validation layer objects");
  addCommonOptions(command, drawing.common);
}

}  // namespace

bool isHeadlessCommand(int argc, char** argv) {
  return argc > 1 && std::ranges::count(std::array{kRender, kCompare, kBisect, kProbe}, argv[1]) != 0;
}

int runHeadless(int argc, char** argv) {
  CLI::App app("Draws shaders without a display.", "refract");
  app.require_subcommand(1);
  DrawingCommand drawing;

  RenderCommand render;
  CLI::App& renderApp = *app.add_subcommand(std::string(kRender), "Draw one frame");
  renderApp.add_option("-o,--output", render.output, "The PNG to write; - for standard output")
      ->type_name("FILE")
      ->required();
  renderApp.add_flag("--surface", render.surface, "Write the image as it lies in memory, not upright");
  renderApp
      .add_option("--picture", render.picture,
                  "Which to write: first output 0's layers, then output 1's...; default: 0")
      ->type_name("N");
  renderApp.add_flag("--print-buffers", render.printBuffers,
                     "Print storage blocks and atomic counters as the shaders left them");
  renderApp
      .add_option("--frames", render.frames,
                  "Write this many frames; their numbers replace the #### in the output's name")
      ->type_name("N")
      ->check(CLI::Range(1, 1'000'000).description(""));
  renderApp.add_option("--fps", render.framesPerSecond, "How many of them make a second; default: 60")
      ->type_name("RATE")
      ->check(CLI::Range(0.001, 1e6).description(""));
  addDrawingOptions(renderApp, drawing, true);

  MatchRule rule;
  double percent = rule.share * 100;
  CLI::App& compareApp =
      *app.add_subcommand(std::string(kCompare), "Hold every route and orientation against the native driver");
  CLI::App& bisectApp =
      *app.add_subcommand(std::string(kBisect), "Name the first optional pass that changes the picture");
  for (CLI::App* matching : {&compareApp, &bisectApp}) {
    matching->add_option("--tolerance", rule.tolerance, "By how much a channel may differ; default: 8")
        ->check(CLI::Range(0, 255));
    matching->add_option("--share", percent, "What percentage of the pixels must match; default: 98")
        ->check(CLI::Range(0.0, 100.0));
  }
  addDrawingOptions(compareApp, drawing, false);
  addDrawingOptions(bisectApp, drawing, true);

  ProbeCommand probe;
  CLI::App& probeApp = *app.add_subcommand(std::string(kProbe), "Read a value of the fragment shader from a real draw");
  probeApp.add_option("--at", probe.at, "Where the expression or declaration is")
      ->type_name("LINE:COLUMN")
      ->type_size(2)
      ->expected(1)
      ->allow_extra_args(false)
      ->delimiter(':')
      ->required();
  probeApp.add_option("--pixel", probe.pixel, "From the bottom left; default: the middle")
      ->type_size(2)
      ->expected(1)
      ->allow_extra_args(false)
      ->type_name("X,Y")
      ->delimiter(',');
  probeApp.add_option("--evaluation", probe.evaluation, "Which one, from 1; default: the last")->type_name("N");
  probeApp.add_option("-o,--output", probe.output, "A PNG of the value in every pixel")->type_name("FILE");
  addDrawingOptions(probeApp, drawing, true);

  return runCommandLine(app, argc, argv, drawing.common, [&](Messages& messages) {
    rule.share = percent / 100;
    if (bisectApp.parsed()) return runBisect(drawing, rule, messages);
    if (probeApp.parsed()) return runProbe(drawing, probe, messages);
    return renderApp.parsed() ? runRender(drawing, render, messages) : runCompare(drawing, rule, messages);
  });
}

}  // namespace refract
