#include "core/front/rules/suggestions.h"

#include <cctype>
#include <ranges>

namespace refract::front {
namespace {

constexpr std::size_t kLongestCompared = 64;

// Edits count 2, so that a slip of case can count 1. Swapping neighbours is one edit. It gives up at `bound`.
std::size_t editDistance(std::string_view from, std::string_view to, std::size_t bound) {
  // What the two have in common at either end costs nothing.
  for (; !from.empty() && !to.empty() && from.front() == to.front(); to.remove_prefix(1)) from.remove_prefix(1);
  for (; !from.empty() && !to.empty() && from.back() == to.back(); to.remove_suffix(1)) from.remove_suffix(1);
  std::array<std::array<std::size_t, kLongestCompared + 1>, 3> rows;
  std::span<std::size_t> older(rows[0].data(), to.size() + 1);
  std::span<std::size_t> previous(rows[1].data(), to.size() + 1);
  std::span<std::size_t> row(rows[2].data(), to.size() + 1);
  for (std::size_t j = 0; j <= to.size(); ++j) row[j] = 2 * j;
  for (std::size_t i = 1; i <= from.size(); ++i) {
    if (std::ranges::min(row) >= bound) return bound;
    std::swap(older, previous);
    std::swap(previous, row);
    row[0] = 2 * i;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      const char left = from[i - 1];
      const char right = to[j - 1];
      std::size_t change = std::tolower(left) == std::tolower(right) ? 1 : 2;
      if (left == right) change = 0;
      row[j] = std::min({previous[j] + 2, row[j - 1] + 2, previous[j - 1] + change});
      if (i > 1 && j > 1 && left == to[j - 2] && from[i - 2] == right) row[j] = std::min(row[j], older[j - 2] + 2);
    }
  }
  return row.back();
}

bool fits(const Binding& binding, NameRole role) {
  switch (binding.kind) {
    case Binding::Kind::Variable:
    case Binding::Kind::BlockMember: return role == NameRole::Value;
    case Binding::Kind::Functions: return role == NameRole::Function;
    case Binding::Kind::Struct: return role != NameRole::Value;
    default: return false;
  }
}

bool fits(const Word& word, NameRole role, const ShaderInfo& info) {
  const auto available = [&](const auto& row) { return info.has(row.availability); };
  if (role == NameRole::Value)
    return std::ranges::any_of(word.variables, available) || (word.constant && available(*word.constant));
  if (role == NameRole::Function && std::ranges::any_of(word.overloads, available)) return true;
  return word.keyword != Keyword::None && available(word) && (role == NameRole::Type || word.type);
}

// What people bring over from HLSL and C.
std::string_view translationOf(std::string_view foreign) {
  constexpr auto kPairs = std::to_array<std::pair<std::string_view, std::string_view>>({{"float2", "vec2"},
                                                                                        {"float3", "vec3"},
                                                                                        {"float4", "vec4"},
                                                                                        {"int2", "ivec2"},
                                                                                        {"int3", "ivec3"},
                                                                                        {"int4", "ivec4"},
                                                                                        {"float2x2", "mat2"},
                                                                                        {"float3x3", "mat3"},
                                                                                        {"float4x4", "mat4"},
                                                                                        {"lerp", "mix"},
                                                                                        {"frac", "fract"},
                                                                                        {"rsqrt", "inversesqrt"},
                                                                                        {"atan2", "atan"},
                                                                                        {"ddx", "dFdx"},
                                                                                        {"ddy", "dFdy"},
                                                                                        {"fabs", "abs"}});
  for (const auto& [theirs, ours] : kPairs)
    if (theirs == foreign) return ours;
  return {};
}

void offer(Diagnostic& message, Span span, std::string_view name) {
  message.message += fmt::format("; did you mean '{}'?", name);
  message.fix(fmt::format("write '{}'", name), span, std::string(name));
}

}  // namespace

NearestName::NearestName(std::string_view written)
    : written_(written), bound_(std::min<std::size_t>(written.size() / 3, 3) * 2 + 2) {}

void NearestName::consider(std::string_view candidate) {
  const std::size_t longer = std::max(candidate.size(), written_.size());
  const std::size_t shorter = std::min(candidate.size(), written_.size());
  if (longer > kLongestCompared || 2 * (longer - shorter) >= bound_ || candidate == written_) return;
  if (const std::size_t distance = editDistance(written_, candidate, bound_); distance < bound_) {
    bound_ = distance;
    best_ = candidate;
  }
}

void NearestName::suggest(Diagnostic& message, Span span) const {
  if (!best_.empty()) offer(message, span, best_);
}

void reportUndeclared(Context& context, const Token& name, NameRole role) {
  Meaning& meaning = *name.identifier->meaning;
  if (meaning.perhapsDeclared || meaning.missingInItem == context.item ||
      (meaning.missingInItem != 0 && role == NameRole::Type))
    return;
  meaning.missingInItem = context.item;

  if (const Word* word = meaning.word; word && word->keyword > Keyword::Reserved && role != NameRole::Value) {
    // Extensions lend `layout` to ESSL 1.00 for a qualifier or two, which is hardly ever what is meant.
    if (!context.requireWord(word->keyword == Keyword::Layout ? since(300) : word->availability, name)) return;
    if (context.hasErrors()) return;
  }

  constexpr std::array kWording{"'{}' is not declared", "there is no function named '{}'",
                                "there is no type named '{}'"};
  Diagnostic& message = context.error(name.span, fmt::runtime(kWording[static_cast<std::size_t>(role)]), name.text());
  if (const std::string_view ours = translationOf(name.text()); !ours.empty() && role != NameRole::Value) {
    offer(message, name.span, ours);
    return;
  }
  NearestName nearest(name.text());
  for (const Binding* binding : std::views::reverse(context.scopes.bindings()))
    if (fits(*binding, role)) nearest.consider(binding->name->text);
  // Types first, so that they win a tie with other keywords.
  for (const bool types : {true, false})
    forEachWord([&](const Word& word) {
      if ((word.type != nullptr) == types && fits(word, role, context.info)) nearest.consider(word.text);
    });
  nearest.suggest(message, name.span);
}

void suggestConversion(const Context& context, Diagnostic& message, Expr value, Scalar wanted) {
  const Type* type = value->type;
  if (!type->isBasic() || type->isMatrix() || type->scalar == wanted || type->scalar == Scalar::Bool ||
      wanted == Scalar::Bool)
    return;

  const std::string_view text = context.sources.textOf(value->span);
  const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
  const bool decimal = !digits.empty() && digits.find_first_not_of("0123456789") == std::string_view::npos &&
                       (digits == "0" || !digits.starts_with('0'));
  TextEdit edit{value->span, decimal && wanted != Scalar::Int
                                 ? fmt::format("{}{}", text, wanted == Scalar::Float ? ".0" : "u")
                                 : fmt::format("{}({})", withScalar(type, wanted)->name, text)};
  // Inside a macro's body the span is the whole use, which need not be this value alone.
  if (!decimal && !context.sources.macrosAt(value->span).empty() && value->span == message.span) return;
  if (!message.fixes.empty()) {
    message.fixes.back().label = "convert the arguments";
    message.fixes.back().edits.push_back(std::move(edit));
    return;
  }
  constexpr std::size_t kLongestLabel = 40;
  std::string label = edit.text.size() <= kLongestLabel
                          ? fmt::format("write '{}'", edit.text)
                          : fmt::format("convert it to '{}'", withScalar(type, wanted)->name);
  message.fixes.push_back({std::move(label), {std::move(edit)}});
}

}  // namespace refract::front
