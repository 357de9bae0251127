#include "core/base/diagnostics.h"

#include <utility>

namespace refract {

Diagnostic& Diagnostic::note(Span where, std::string text) {
  notes.push_back({where, std::move(text)});
  return *this;
}

Diagnostic& Diagnostic::fix(std::string label, Span where, std::string replacement) {
  fixes.push_back({std::move(label), {{where, std::move(replacement)}}});
  return *this;
}

Diagnostic& Diagnostics::report(Severity severity, Span span, fmt::string_view format, fmt::format_args args) {
  const std::size_t count = ++(severity == Severity::Error ? errorCount_ : warningCount_);
  if (count <= kLimit) return kept_.emplace_back(Diagnostic{severity, span, fmt::vformat(format, args), {}, {}});
  if (count == kLimit + 1 && severity == Severity::Error)
    kept_.push_back({severity, span, fmt::format("more than {} errors; the rest are not shown", kLimit), {}, {}});
  return dropped_ = {};
}

void Diagnostics::retractErrorsTo(std::size_t count) {
  for (; errorCount_ > count && !full(); kept_.pop_back())
    --(kept_.back().severity == Severity::Error ? errorCount_ : warningCount_);
}

std::vector<Diagnostic> Diagnostics::take() {
  std::ranges::stable_sort(kept_, {}, [](const Diagnostic& diagnostic) { return diagnostic.span.begin; });
  return std::exchange(kept_, {});
}

bool hasErrors(const std::vector<Diagnostic>& diagnostics) {
  return std::ranges::any_of(diagnostics, [](const Diagnostic& each) { return each.severity == Severity::Error; });
}

}  // namespace refract
