#pragma once

#include "core/emit/text_writer.h"
#include "core/passes/pass.h"

namespace refract::essl {

// The input's, except that pixel local storage by images needs 3.10, in every stage of the program.
int outputVersion(const ShaderInfo& info, const TargetOptions& options);

// The version, extensions and pragmas. Without options they are the author's; with them, those that the driver needs.
void writeDirectives(TextWriter& out, const Program& program, const TargetOptions* options);
void writeEmulationPrecisionMacro(TextWriter& out, Stage stage);
void writeStageLayouts(TextWriter& out, const ShaderInfo& info, const TargetOptions* options);

// Writes `layout(a, b = 1) `, or nothing if nothing is added.
class LayoutWriter {
public:
  explicit LayoutWriter(TextWriter& out) : out_(out) {}

  // Empty words and unassigned numbers are left out.
  LayoutWriter& add(std::string_view word) {
    if (!word.empty()) out_ << (std::exchange(started_, true) ? ", " : "layout(") << word;
    return *this;
  }
  LayoutWriter& add(std::string_view word, std::int32_t number) {
    if (number != kUnassigned) add(word).out_ << " = " << number;
    return *this;
  }
  void finish() {
    if (started_) out_ << ") ";
  }

private:
  TextWriter& out_;
  bool started_ = false;
};

}  // namespace refract::essl
