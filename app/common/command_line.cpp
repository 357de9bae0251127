#include "app/common/command_line.h"

#include <CLI/CLI.hpp>

#include "app/common/device_options.h"
#include "app/common/files.h"
#include "core/translate/pipeline.h"

namespace refract {
namespace {

using Names = std::vector<std::string>;
using Take = std::function<void(const std::string&)>;

// An option with one value, which may be given many times.
CLI::Option* addOption(CLI::App& command, const char* name, const std::string& valueName, const char* help, Take take) {
  const auto takeAll = [take = std::move(take)](const Names& values) {
    for (const std::string& value : values) take(value);
    return true;
  };
  return command.add_option(name, CLI::callback_t(takeAll), help)->type_name(valueName)->take_all();
}

MacroDefinition parseDefinition(const std::string& text) {
  const std::size_t equals = text.find('=');
  if (equals == 0 || text.empty()) throw UsageError("-D takes NAME or NAME=VALUE");
  return {text.substr(0, equals), equals == std::string::npos ? "1" : text.substr(equals + 1)};
}

}  // namespace

CLI::Option* addChoice(CLI::App& command, const char* name, const std::string& choices, const char* help,
                       std::function<void(std::size_t)> take) {
  return addOption(command, name, choices, help, [name, choices, take = std::move(take)](const std::string& word) {
    const std::size_t at = ("|" + choices + "|").find("|" + word + "|");
    if (at == std::string::npos || word.find('|') != std::string::npos)
      throw UsageError(fmt::format("{} takes {}, not '{}'", name, choices, word));
    take(static_cast<std::size_t>(std::ranges::count(choices.substr(0, at), '|')));
  });
}

void addCommonOptions(CLI::App& command, CommonOptions& common) {
  Options& options = common.options;
  options.dialect = Dialect::Auto;
  options.front.readFile = readIncludedFile;

  addChoice(command, "--diagnostics", "text|json", "The form of messages",
            [&](std::size_t index) { common.messageFormat = static_cast<MessageFormat>(index); });
  addChoice(command, "--stage", "vert|tesc|tese|geom|frag|comp", "Default: from a pragma, the name, then the contents",
            [&](std::size_t index) { common.stage = static_cast<Stage>(index); });
  addChoice(command, "--spec", "gles|webgl|webgl2", "Whose rules apply; default: gles",
            [&](std::size_t index) { options.front.spec = static_cast<Spec>(index); });
  addChoice(command, "--dialect", "auto|none|shadertoy|glslcanvas|sandbox|transition|isf|desktop",
            "Whose conventions the shader follows; default: auto",
            [&](std::size_t index) { options.dialect = static_cast<Dialect>(index); });
  addOption(command, "--enable", "PASS", "Switch a pass on",
            [&](const std::string& name) { options.enabledPasses.push_back(name); });
  addOption(command, "--disable", "PASS", "Switch a pass off",
            [&](const std::string& name) { options.disabledPasses.push_back(name); });
  addOption(command, "-D", "NAME[=VALUE]", "Define a macro; the default value is 1",
            [&](const std::string& text) { options.front.defines.push_back(parseDefinition(text)); });
  addOption(command, "-I", "DIR", "Look for included files here too",
            [&](const std::string& folder) { options.front.includeFolders.push_back(folder); });
  addChoice(command, "-W", "error", "-Werror makes warnings errors",
            [&](std::size_t) { options.warnings = WarningMode::AsErrors; });
  command.add_flag_callback("-w", [&] { options.warnings = WarningMode::Ignore; }, "Print no warnings");
  addOption(command, "--limit", "NAME=N", "Set a limit of the device; see 'refractc limits'",
            [&](const std::string& setting) { setLimit(setting, options); });
  addOption(command, "--feature", "NAME[=on|off]", "Say what the target's driver can do; see 'refractc features'",
            [&](const std::string& setting) { setFeature(setting, options.target); });
  command.add_flag_callback("--verify", [&] { options.verify = true; }, "Check the tree after every pass");
}

int runCommandLine(CLI::App& app, int argc, char** argv, CommonOptions& common,
                   FunctionRef<ExitStatus(Messages&)> command) {
  app.set_version_flag("--version", "Refract " REFRACT_VERSION);
  std::optional<std::string> problem;
  try {
    app.parse(argc, argv);
    problem = checkPassSwitches(common.options);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    problem = fmt::format("{}; see '{} --help'", error.what(), app.get_name());
  } catch (const UsageError& error) {
    problem = error.what();
  }

  Messages messages(common.messageFormat);
  ExitStatus status = ExitStatus::Usage;
  try {
    if (!problem) status = command(messages);
  } catch (const UsageError& error) {
    problem = error.what();
  }
  if (problem) messages.add(Severity::Error, *problem);
  messages.print();
  return static_cast<int>(status);
}

}  // namespace refract
