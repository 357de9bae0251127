#include "app/common/messages.h"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "core/translate/diagnostic_printer.h"

namespace refract {

void Messages::add(std::span<const Diagnostic> diagnostics, const SourceSet& sources) {
  if (diagnostics.empty()) return;
  DiagnosticPrinter printer(sources, isatty(STDERR_FILENO) != 0 && !std::getenv("NO_COLOR"));
  for (const Diagnostic& diagnostic : diagnostics)
    printed_.push_back(format_ == MessageFormat::Json ? printer.json(diagnostic) : printer.text(diagnostic));
}

void Messages::add(Severity severity, std::string message) {
  const Diagnostic diagnostic{severity, {}, std::move(message), {}, {}};
  add({&diagnostic, 1}, {});
}

void Messages::add(const Messages& others) {
  printed_.insert(printed_.end(), others.printed_.begin(), others.printed_.end());
}

void Messages::print() const {
  const bool json = format_ == MessageFormat::Json;
  std::string all = json ? "[" : "";
  for (const std::string& message : printed_) {
    if (json && &message != printed_.data()) all += ",\n ";
    all += message;
  }
  if (json) all += "]\n";
  std::fwrite(all.data(), 1, all.size(), stderr);
}

}  // namespace refract
