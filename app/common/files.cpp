#include "app/common/files.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "app/common/exit_status.h"
#include "core/front/source_limit.h"

namespace refract {
namespace {

struct Close {
  void operator()(std::FILE* file) const {
    if (file != stdin && file != stdout) std::fclose(file);
  }
};
using File = std::unique_ptr<std::FILE, Close>;

// Gives nothing after an error, which errno names.
std::optional<std::string> readAll(const File& file) {
  if (!file) return std::nullopt;
  std::string text;
  std::array<char, 16384> chunk;
  // A byte-order mark does not count towards the limit, so this stops a whole chunk past it.
  while (text.size() <= kMostSourceBytes + chunk.size() && !std::feof(file.get())) {
    text.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
    if (std::ferror(file.get())) return std::nullopt;
  }
  return text;
}

[[noreturn]] void fail(std::string_view action, const std::string& path) {
  throw UsageError(fmt::format("cannot {} '{}': {}", action, path, std::generic_category().message(errno)));
}

}  // namespace

ShaderSource readShader(const std::string& path, std::optional<Stage> stage) {
  const bool standard = path == kStandardStream;
  const File file(standard ? stdin : std::fopen(path.c_str(), "rb"));
  std::optional<std::string> text = readAll(file);
  if (!text) fail("read", path);
  return {standard ? "<stdin>" : path, std::move(*text), stage};
}

std::optional<std::string> readIncludedFile(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return std::nullopt;
  return readAll(File(std::fopen(path.c_str(), "rb")));
}

void writeOutput(const std::string& path, std::string_view bytes) {
  const File file(path == kStandardStream ? stdout : std::fopen(path.c_str(), "wb"));
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() || std::fflush(file.get()) != 0)
    fail("write", path);
}

void refuseToOverwrite(const std::string& output, const SourceSet& sources) {
  if (output == kStandardStream) return;
  std::error_code ignored;
  for (const SourceFile* file = sources.fileAt(1); file; file = sources.fileAt(file->span().end + 1))
    if (std::filesystem::equivalent(output, file->path, ignored))
      throw UsageError(fmt::format("'{}' is an input, and will not be overwritten", output));
}

}  // namespace refract
