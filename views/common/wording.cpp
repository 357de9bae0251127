#include "views/common/wording.h"

#include <QFileInfo>
#include <algorithm>

#include "views/common/widgets.h"

namespace refract::views {

QString Places::nameOf(Span span) {
  const SourceFile* file = sources_.fileAt(span.begin);
  if (!file) return {};
  const LineColumn place = lines_.try_emplace(file, *file).first->second.locate(span.begin);
  return QFileInfo(toQt(file->path)).fileName() + QString(":%1:%2").arg(place.line).arg(place.column);
}

QString countOf(const std::vector<Diagnostic>& diagnostics) {
  const auto errors = std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity);
  const auto warnings = std::ssize(diagnostics) - errors;
  QStringList parts;
  if (errors > 0) parts += errors == 1 ? QObject::tr("1 error") : QObject::tr("%1 errors").arg(errors);
  if (warnings > 0) parts += warnings == 1 ? QObject::tr("1 warning") : QObject::tr("%1 warnings").arg(warnings);
  return parts.isEmpty() ? QObject::tr("No problems") : parts.join(", ");
}

QString listOf(const std::vector<Diagnostic>& diagnostics, const SourceSet& sources) {
  Places places(sources);
  QStringList lines;
  for (const Diagnostic& diagnostic : diagnostics) {
    const QString place = places.nameOf(diagnostic.span);
    lines += (place.isEmpty() ? place : place + ": ") + toQt(diagnostic.message);
  }
  return lines.join('\n');
}

QString durationOf(std::chrono::nanoseconds time) {
  const double micro = std::chrono::duration<double, std::micro>(time).count();
  return micro < 1000 ? QString::number(micro, 'f', micro < 10 ? 1 : 0) + " µs"
                      : QString::number(micro / 1000, 'f', 1) + " ms";
}

}  // namespace refract::views
