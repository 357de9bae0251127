#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/translate/translation.h"

namespace refract {

// The path `-` is standard input or output. Failures throw UsageError.
inline constexpr std::string_view kStandardStream = "-";

ShaderSource readShader(const std::string& path, std::optional<Stage> stage);
// For FrontOptions::readFile. Gives nothing unless the path is a regular file that can be read.
std::optional<std::string> readIncludedFile(const std::string& path);

void writeOutput(const std::string& path, std::string_view bytes);
inline void printOutput(std::string_view text) { writeOutput(std::string(kStandardStream), text); }
void refuseToOverwrite(const std::string& output, const SourceSet& sources);

}  // namespace refract
