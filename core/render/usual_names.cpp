#include "core/render/usual_names.h"

#include <algorithm>
#include <cctype>

namespace refract {

std::string bareName(std::string_view name) {
  constexpr auto kPrefixes = std::to_array<std::string_view>({"mesh", "in", "v2", "a", "f", "g", "i", "u", "v"});
  for (const std::string_view prefix : kPrefixes) {
    if (name.size() <= prefix.size() || !name.starts_with(prefix)) continue;
    const char next = name[prefix.size()];
    if (next != '_' && !std::isupper(static_cast<unsigned char>(next))) continue;
    name.remove_prefix(prefix.size());
    break;
  }
  std::string bare;
  for (const unsigned char letter : name)
    if (letter != '_') bare += static_cast<char>(std::tolower(letter));
  return bare;
}

UsualAttribute usualAttribute(std::string_view name, const Type* type) {
  using enum UsualAttribute;
  if (!type->isVector() || type->scalar != Scalar::Float) return None;
  const std::string bare = bareName(name);
  const auto holds = [&](std::string_view part) { return bare.find(part) != std::string::npos; };
  // Whole words go first: `vertexNormal` is no position, and `fragNormCoord` no normal.
  if (holds("texcoord") || holds("texturecoord")) return TexCoord;
  if (holds("color") || holds("colour")) return Color;
  if (holds("tangent")) return holds("bitangent") ? None : Tangent;
  if (holds("position")) return Position;
  if (holds("normal") && type->rows >= 3) return Normal;
  if (holds("uv") || holds("coord") || bare == "st" || bare == "tc" || bare.starts_with("tex")) return TexCoord;
  if (holds("pos") || holds("vert")) return Position;
  if (bare.starts_with("nor") || bare == "n") return Normal;
  return bare == "col" ? Color : None;
}

}  // namespace refract
