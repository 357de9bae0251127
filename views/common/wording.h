#pragma once

#include <QString>
#include <chrono>
#include <map>
#include <vector>

#include "core/base/diagnostics.h"
#include "core/base/source.h"

namespace refract::views {

// Names places as "file.frag:12:5".
class Places {
public:
  explicit Places(const SourceSet& sources) : sources_(sources) {}
  QString nameOf(Span span);  // empty if it is unknown

private:
  const SourceSet& sources_;
  std::map<const SourceFile*, LineIndex> lines_;
};

QString countOf(const std::vector<Diagnostic>& diagnostics);                           // "2 errors, 1 warning"
QString listOf(const std::vector<Diagnostic>& diagnostics, const SourceSet& sources);  // a line apiece
QString durationOf(std::chrono::nanoseconds time);                                     // "85 µs", "1.2 ms"

}  // namespace refract::views
