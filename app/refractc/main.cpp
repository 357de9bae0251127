#include <CLI/CLI.hpp>

#include "app/common/device_options.h"
#include "app/common/files.h"
#include "app/refractc/commands/passes_command.h"
#include "app/refractc/commands/translate_command.h"

namespace refract {
namespace {

constexpr unsigned kMostJobs = 256;

void addInputs(CLI::App& command, TranslateRequest& request) {
  command.add_option("FILE", request.files, "Shaders; - is standard input")->required()->type_name("");
  command.add_flag("--link", request.link, "Take the files as one program");
  command.add_option("-j,--jobs", request.jobs, "Work on this many files at once")
      ->check(CLI::Range(1U, kMostJobs).description(""))
      ->type_name("N");
}

void addOutputs(CLI::App& command, TranslateRequest& request) {
  addChoice(command, "--to", "essl|hlsl|hlsl3|spirv|reflection", "The output", [&](std::size_t index) {
    request.reflection = index == kTargetCount;
    request.target = request.reflection ? std::nullopt : std::optional(static_cast<Target>(index));
  })->required();
  auto* file = command.add_option("-o", request.outputFile, "Write here; default: standard output")->type_name("FILE");
  command.add_option("--out-dir", request.outputFolder, "Write NAME.essl, .hlsl, .spv or .json here for each file")
      ->type_name("DIR")
      ->excludes(file);
}

void addPassesOptions(CLI::App& command, PassesRequest& request) {
  auto* target = addChoice(command, "--to", "essl|hlsl|hlsl3|spirv", "The output whose passes are meant",
                           [&](std::size_t index) { request.target = static_cast<Target>(index); });
  auto* file = command.add_option("FILE", request.file, "A shader; - is standard input")->type_name("")->needs(target);
  auto* after = command.add_option("--after", request.after, "Print the shader as it is after a pass");
  after->type_name("PASS|all")->needs(file);
  command.add_flag("--tree", request.tree, "Print its tree")->needs(after);
  command.add_flag("--diff", request.diff, "Print only what the pass changed")->needs(after);
  command.add_flag("--json", request.json, "List as JSON")->excludes(after);
}

int run(int argc, char** argv) {
  CLI::App app("Checks GLSL ES shaders, and translates them to ESSL, HLSL and SPIR-V.", "refractc");
  app.require_subcommand(0, 1);
  CommonOptions common;
  TranslateRequest translation;
  PassesRequest passes;

  // Options are costly to make, so only the subcommand that is called gets its own.
  const auto addCommand = [&](const char* name, const char* help, std::function<void(CLI::App&)> addOptions) {
    CLI::App* command = app.add_subcommand(name, help);
    return command->preparse_callback([&common, command, addOptions = std::move(addOptions)](std::size_t) {
      addOptions(*command);
      addCommonOptions(*command, common);
    });
  };
  const auto* checkCommand = addCommand("check", "Report what is wrong with shaders",
                                        [&](CLI::App& command) { addInputs(command, translation); });
  const auto* translateCommand = addCommand("translate", "Translate shaders", [&](CLI::App& command) {
    addInputs(command, translation);
    addOutputs(command, translation);
  });
  const auto* passesCommand = addCommand("passes", "List the passes, or show what they do to a shader",
                                         [&](CLI::App& command) { addPassesOptions(command, passes); });
  const auto* limitsCommand = app.add_subcommand("limits", "List the names and defaults of --limit");
  const auto* featuresCommand = app.add_subcommand("features", "List the names and defaults of --feature");

  return runCommandLine(app, argc, argv, common, [&](Messages& messages) {
    if (*checkCommand || *translateCommand) return runTranslate(translation, common, messages);
    if (*passesCommand) return runPasses(passes, common, messages);
    if (!*limitsCommand && !*featuresCommand)
      throw UsageError("expected one of the commands check, translate and passes; see 'refractc --help'");
    printOutput(*limitsCommand ? describeLimits() : describeFeatures());
    return ExitStatus::Fine;
  });
}

}  // namespace
}  // namespace refract

// NOLINTNEXTLINE(bugprone-exception-escape): only a lack of memory or a wrongly declared option throws this far
int main(int argc, char** argv) { return refract::run(argc, argv); }
