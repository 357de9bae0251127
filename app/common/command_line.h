#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/common/exit_status.h"
#include "app/common/messages.h"
#include "core/base/function_ref.h"
#include "core/translate/options.h"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace refract {

// What every command that reads shaders can be told.
struct CommonOptions {
  Options options;  // the command chooses the targets
  std::optional<Stage> stage;
  MessageFormat messageFormat = MessageFormat::Text;
};

// Several subcommands may share one `common`.
void addCommonOptions(CLI::App& command, CommonOptions& common);

// An option that takes one of the words "a|b|c". `take` gets the word's position.
CLI::Option* addChoice(CLI::App& command, const char* name, const std::string& choices, const char* help,
                       std::function<void(std::size_t)> take);

// Parses the arguments, runs `command`, prints its messages, and returns the process's exit status. It handles --help,
// --version, wrong arguments and UsageError.
int runCommandLine(CLI::App& app, int argc, char** argv, CommonOptions& common,
                   FunctionRef<ExitStatus(Messages&)> command);

}  // namespace refract
