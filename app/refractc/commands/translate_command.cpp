#include "app/refractc/commands/translate_command.h"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <map>
#include <thread>

#include "app/common/files.h"
#include "core/translate/reflection.h"

namespace refract {
namespace {

class Command {
public:
  Command(const TranslateRequest& request, const CommonOptions& common) : request_(request), common_(common) {}

  // Refuses, before anything is written, whatever would lose an output or an input.
  void prepareOutputs() const {
    if (std::ranges::count(request_.files, kStandardStream) > 1) throw UsageError("'-' can be read only once");
    if (!request_.target && !request_.reflection) return;
    if (request_.outputFolder.empty()) {
      if (request_.files.size() > 1 && !(request_.link && request_.reflection))
        throw UsageError("several files give several outputs, so they need --out-dir");
      if (request_.target == Target::Spirv && request_.outputFile.empty() && isatty(STDOUT_FILENO) != 0)
        throw UsageError("SPIR-V is binary, so it needs -o FILE or a pipe");
      return;
    }

    std::map<std::filesystem::path, const std::string*> sourceOfOutput;
    for (const std::string& file : request_.files) {
      const auto [entry, added] = sourceOfOutput.emplace(resolved(outputPathOf(file)), &file);
      if (!added)
        throw UsageError(fmt::format("'{}' and '{}' would both go to '{}'", *entry->second, file, outputPathOf(file)));
    }
    for (const std::string& file : request_.files)
      if (sourceOfOutput.contains(resolved(file)))
        throw UsageError(fmt::format("'{}' is an input, and will not be overwritten", file));
    std::error_code error;
    std::filesystem::create_directories(request_.outputFolder, error);
    if (error) throw UsageError(fmt::format("cannot make the folder '{}': {}", request_.outputFolder, error.message()));
  }

  ExitStatus translateProgram(std::span<const std::string> files, Messages& messages) const {
    try {
      std::vector<ShaderSource> shaders;
      for (const std::string& file : files) shaders.push_back(readShader(file, common_.stage));
      Options options = common_.options;
      if (request_.target) options.targets = *request_.target;
      const std::shared_ptr<const Translation> translation = translate(std::move(shaders), std::move(options));
      if (!report(*translation, messages)) return ExitStatus::ShaderWrong;
      return writeOutputs(files, *translation, messages);
    } catch (const UsageError& error) {
      messages.add(Severity::Error, error.what());
      return ExitStatus::Usage;
    }
  }

private:
  static std::filesystem::path resolved(const std::string& path) {
    std::error_code error;
    const std::filesystem::path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error ? std::filesystem::path(path) : real;
  }

  std::string outputPathOf(const std::string& file) const {
    if (request_.outputFolder.empty())
      return request_.outputFile.empty() ? std::string(kStandardStream) : request_.outputFile;
    constexpr std::array<std::string_view, kTargetCount> kSuffixes{".essl", ".hlsl", ".hlsl", ".spv"};
    std::filesystem::path name = file == kStandardStream ? "stdin" : std::filesystem::path(file).filename();
    name += request_.target ? kSuffixes[static_cast<std::size_t>(*request_.target)] : ".json";
    return (request_.outputFolder / name).string();
  }

  // Returns whether every output can be written.
  bool report(const Translation& translation, Messages& messages) const {
    messages.add(translation.diagnostics, translation.sources);
    if (translation.hasErrors() || !request_.target) return !translation.hasErrors();
    bool complete = true;
    for (const TranslatedShader& shader : translation.shaders) {
      messages.add(shader.run(*request_.target).diagnostics, translation.sources);
      complete &= shader.run(*request_.target).result() != nullptr;
    }
    return complete;
  }

  ExitStatus writeOutputs(std::span<const std::string> files, const Translation& translation,
                          Messages& messages) const {
    const auto write = [&](std::size_t index, std::string_view bytes) {
      const std::string path = outputPathOf(files[index]);
      refuseToOverwrite(path, translation.sources);
      writeOutput(path, bytes);
    };

    if (request_.reflection) {
      const Reflection reflection = reflect(translation);
      if (reflection.truncated) {
        messages.add(Severity::Error,
                     fmt::format("'{}' has more than {} items to list", files[0], kMostReflectedItems));
        return ExitStatus::ShaderWrong;
      }
      const std::string json = toJson(reflection);
      for (std::size_t i = 0; i < (request_.outputFolder.empty() ? 1 : files.size()); ++i) write(i, json);
    }
    for (std::size_t i = 0; request_.target && i < files.size(); ++i) {
      if (request_.target == Target::Spirv) {
        const std::vector<std::uint32_t> words = translation.spirv(translation.shaders[i]).words;
        write(i, {reinterpret_cast<const char*>(words.data()), std::span(words).size_bytes()});
      } else {
        write(i, translation.text(translation.shaders[i], *request_.target).text);
      }
    }
    return ExitStatus::Fine;
  }

  const TranslateRequest& request_;
  const CommonOptions& common_;
};

}  // namespace

ExitStatus runTranslate(const TranslateRequest& request, const CommonOptions& common, Messages& messages) {
  const Command command(request, common);
  command.prepareOutputs();
  if (request.link) return command.translateProgram(request.files, messages);

  std::vector<Messages> messagesOfFile(request.files.size(), Messages(common.messageFormat));
  std::vector<ExitStatus> statuses(request.files.size());
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t i = next++; i < request.files.size(); i = next++)
      statuses[i] = command.translateProgram({&request.files[i], 1}, messagesOfFile[i]);
  };
  {
    std::vector<std::jthread> others(std::min<std::size_t>(request.jobs, request.files.size()) - 1);
    for (std::jthread& thread : others) thread = std::jthread(work);
    work();
  }
  for (const Messages& each : messagesOfFile) messages.add(each);
  return std::ranges::max(statuses);
}

}  // namespace refract
