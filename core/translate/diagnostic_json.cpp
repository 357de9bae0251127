#include <nlohmann/json.hpp>

#include "core/translate/diagnostic_printer.h"

namespace refract {

std::string DiagnosticPrinter::json(const Diagnostic& diagnostic) {
  using Json = nlohmann::ordered_json;
  const auto placed = [&](Span span, const char* key, const std::string& words) {
    Json object;
    if (const std::optional<Place> place = locate(span))
      object = {{"path", place->file->path},
                {"line", place->begin.line},
                {"column", place->begin.column},
                {"endLine", place->end.line},
                {"endColumn", place->end.column}};
    object[key] = words;
    return object;
  };

  Json object = placed(diagnostic.span, "message", diagnostic.message);
  object["severity"] = nameOf(diagnostic.severity);
  object["notes"] = Json::array();
  for (const Note& note : allNotesOf(diagnostic, sources_))
    object["notes"].push_back(placed(note.span, "message", note.message));
  object["fixes"] = Json::array();
  for (const Fix& fix : diagnostic.fixes) {
    Json edits = Json::array();
    for (const TextEdit& edit : fix.edits) edits.push_back(placed(edit.span, "text", edit.text));
    object["fixes"].push_back({{"label", fix.label}, {"edits", std::move(edits)}});
  }
  constexpr bool kOnlyAscii = true;
  return object.dump(-1, ' ', kOnlyAscii, Json::error_handler_t::replace);
}

}  // namespace refract
