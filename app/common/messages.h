#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/base/diagnostics.h"
#include "core/base/source.h"

namespace refract {

enum class MessageFormat : std::uint8_t { Text, Json };

// What a command has to say on standard error. It is gathered first, so that work done in parallel keeps its order and
// JSON comes out as one array.
class Messages {
public:
  explicit Messages(MessageFormat format) : format_(format) {}

  void add(std::span<const Diagnostic> diagnostics, const SourceSet& sources);
  // One that has no place in a shader.
  void add(Severity severity, std::string message);
  void add(const Messages& others);

  void print() const;

private:
  MessageFormat format_;
  std::vector<std::string> printed_;
};

}  // namespace refract
