#include "core/ast/language.h"

namespace refract {

std::string_view nameOf(Stage stage) {
  constexpr std::array kNames{"vertex", "tessellation control", "tessellation evaluation", "geometry", "fragment",
                              "compute"};
  return kNames[static_cast<std::size_t>(stage)];
}

std::string_view suffixOf(Stage stage) {
  constexpr std::array kSuffixes{"vert", "tesc", "tese", "geom", "frag", "comp"};
  return kSuffixes[static_cast<std::size_t>(stage)];
}

std::optional<Stage> stageWithSuffix(std::string_view suffix) {
  for (const Stage stage : kAllStages)
    if (suffixOf(stage) == suffix) return stage;
  return std::nullopt;
}

}  // namespace refract
