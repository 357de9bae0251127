#include "core/translate/stage_choice.h"

#include <algorithm>
#include <array>

namespace refract {
namespace {

using enum Stage;

struct Clue {
  std::string_view word;
  Stage stage;
};

constexpr auto kOtherSuffixes = std::to_array<Clue>({{"vs", Vertex},
                                                     {"vsh", Vertex},
                                                     {"vertex", Vertex},
                                                     {"fs", Fragment},
                                                     {"fsh", Fragment},
                                                     {"fragment", Fragment},
                                                     {"gs", Geometry},
                                                     {"gsh", Geometry},
                                                     {"tcs", TessControl},
                                                     {"tes", TessEvaluation},
                                                     {"cs", Compute},
                                                     {"csh", Compute}});

// The surest first: several stages write gl_Position.
constexpr auto kWords = std::to_array<Clue>({{"gl_FragColor", Fragment},
                                             {"gl_FragCoord", Fragment},
                                             {"local_size_x", Compute},
                                             {"local_size_y", Compute},
                                             {"local_size_z", Compute},
                                             {"EmitVertex", Geometry},
                                             {"gl_TessCoord", TessEvaluation},
                                             {"gl_out", TessControl},
                                             {"gl_TessLevelOuter", TessControl},
                                             {"gl_Position", Vertex},
                                             {"gl_PointSize", Vertex},
                                             {"gl_VertexID", Vertex},
                                             {"attribute", Vertex}});

}  // namespace

std::optional<Stage> stageFromPath(std::string_view path) {
  std::string_view name = path.substr(path.find_last_of("/\\") + 1);
  for (;;) {
    const std::size_t dot = name.rfind('.');
    const std::string_view part = name.substr(dot + 1);
    if (const auto stage = stageWithSuffix(part)) return stage;
    const auto* clue = std::ranges::find(kOtherSuffixes, part, &Clue::word);
    if (clue != kOtherSuffixes.end()) return clue->stage;
    if (dot == std::string_view::npos) return std::nullopt;
    name = name.substr(0, dot);
  }
}

Stage stageFromContents(std::span<const front::Token> tokens) {
  const auto* surest = kWords.end();
  for (const front::Token& token : tokens)
    if (token.kind == front::TokenKind::Identifier)
      surest = std::ranges::find(kWords.begin(), surest, token.text(), &Clue::word);
  return surest == kWords.end() ? Fragment : surest->stage;
}

}  // namespace refract
