#include "core/front/preprocess/language_directives.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace refract::front {
namespace {

constexpr std::array kDesktopVersions{110, 120, 130, 140, 150, 330, 400, 410, 420, 430, 440, 450, 460};

std::string versionName(int version) { return fmt::format("GLSL ES {}.{:02}", version / 100, version % 100); }

int newestVersionOf(Spec spec) {
  if (spec == Spec::WebGl) return 100;
  return spec == Spec::WebGl2 ? 300 : 320;
}

std::string whyNotOffered(const ExtensionInfo& info, int version, Spec spec) {
  if (spec != Spec::Gles && !info.inWebGl) return "is not available in WebGL";
  if (version < info.firstVersion) return fmt::format("needs {} or later", versionName(info.firstVersion));
  return fmt::format("does not exist in {}, which has its features built in", versionName(version));
}

// The word in `name(word)`, if the operands from `index` on are just that.
std::string_view pragmaArgument(const Directive& directive, std::size_t index) {
  const bool wellFormed = directive.operands.size() == index + 4 && directive.has(index + 1, TokenKind::LeftParen) &&
                          directive.has(index + 3, TokenKind::RightParen);
  return wellFormed ? directive.textAt(index + 2) : "";
}

std::optional<Stage> stageInPragma(std::string_view word) {
  constexpr std::array<std::string_view, 6> kWords{"vertex",   "tesscontrol", "tesseval",
                                                   "geometry", "fragment",    "compute"};
  for (const Stage stage : kAllStages)
    if (kWords[static_cast<std::size_t>(stage)] == word) return stage;
  return std::nullopt;
}

}  // namespace

void LanguageDirectives::version(const Directive& directive, DirectivePlace place) {
  PreprocessedShader& shader = state_.shader;
  Span& authors = state_.wrapping.versionDirective;
  if (authors.known()) {
    state_.diagnostics.error(directive.span, "a shader can have only one #version").note(authors, "the first is here");
    return;
  }
  if (!place.inPrelude) authors = directive.span;
  if (place.movable && !place.afterCode) shader.directivesEnd = place.nextLine;
  if (shader.versionSpan.known()) return;
  shader.versionSpan = directive.span;
  if (!readVersionNumber(directive) || place.inPrelude) return;

  const bool needsFirstLine = shader.version >= 300;
  const std::string_view before = state_.sources.textOf({file_.base, directive.span.begin});
  if (place.first && (!needsFirstLine || before.find_first_of("\r\n") == std::string_view::npos)) return;
  Diagnostic& error = state_.diagnostics.error(
      directive.span, "#version must {}",
      needsFirstLine ? "be on the very first line" : "come before everything but comments and blank lines");
  offerMove(error, directive, place, file_.base);
}

bool LanguageDirectives::readVersionNumber(const Directive& directive) {
  const std::string_view digits = directive.textAt(0);
  int number = 0;
  if (digits.size() == 3) std::from_chars(digits.data(), digits.data() + digits.size(), number);
  const Span where = join(directive.spanAt(0), directive.span.after());

  if (std::ranges::count(kDesktopVersions, number) != 0 && directive.textAt(1) != "es") {
    state_.shader.version = 320;
    state_.wrapping.desktopVersion = number;
    state_.derail(where, "version {} is desktop GLSL; GLSL ES has 100, 300 es, 310 es and 320 es", number);
    return false;
  }
  if (number != 100 && number != 300 && number != 310 && number != 320) {
    state_.derail(where, "expected one of the versions 100, 300 es, 310 es and 320 es");
    return false;
  }

  state_.shader.version = number;
  const std::string_view suffix = number == 100 ? "" : "es";
  if (directive.textAt(1) != suffix) {
    const std::string right = number == 100 ? "100" : fmt::format("{} es", number);
    state_.diagnostics.error(where, "the version of {} is written '{}'", versionName(number), right)
        .fix(fmt::format("write '{}'", right), where, right);
  } else if (const int newest = newestVersionOf(state_.options.spec); number > newest) {
    state_.diagnostics.error(where, "WebGL {} does not have {}; it ends at {}", newest == 100 ? 1 : 2,
                             versionName(number), versionName(newest));
  } else {
    directive.expectEndAt(2, state_.diagnostics);
  }
  return true;
}

void LanguageDirectives::offerMove(Diagnostic& diagnostic, const Directive& directive, DirectivePlace place,
                                   std::uint32_t target) {
  if (!place.movable) return;
  if (lineEnding_.empty()) lineEnding_ = file_.text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
  const std::string line = fmt::format("{}{}", state_.sources.textOf(directive.span), lineEnding_);
  // A comment after the directive keeps its line.
  const bool endsLine = place.nextLine - directive.span.end <= lineEnding_.size();
  const Span old{directive.span.begin, endsLine ? place.nextLine : directive.span.end};
  diagnostic.fixes.push_back({"move it to the top", {{{target, target}, line}, {old, ""}}});
}

void LanguageDirectives::extension(const Directive& directive, DirectivePlace place) {
  const std::optional<Behavior> behavior = readBehavior(directive);
  if (!behavior) return;
  if (!place.inPrelude) state_.wrapping.extensionDirectives.push_back(directive.span);

  if (place.afterCode) {
    Diagnostics& diagnostics = state_.diagnostics;
    offerMove(state_.options.spec == Spec::WebGl
                  ? diagnostics.warning(directive.span, "only WebGL 1 allows #extension after the first line of code")
                  : diagnostics.error(directive.span, "#extension must come before the first line of code"),
              directive, place, state_.shader.directivesEnd);
  }

  const std::string_view name = directive.textAt(0);
  if (name == "all" && *behavior < Behavior::Warn) {
    state_.diagnostics.error(directive.spanAt(2), "'all' can only be set to 'warn' or 'disable'");
  } else if (name == "all") {
    Extensions offered;
    for (const ExtensionInfo& info : allExtensions())
      if (info.offered(state_.shader.version, state_.options.spec)) offered |= info.extension;
    setBehavior(offered, *behavior);
  } else if (name == "GL_GOOGLE_include_directive" || name == "GL_GOOGLE_cpp_style_line_directive") {
    // These two end with the preprocessor, so no output needs to hear of them.
    namesFiles_ = *behavior != Behavior::Disable;
  } else {
    requestExtension(directive.operands[0], *behavior);
  }
}

std::optional<LanguageDirectives::Behavior> LanguageDirectives::readBehavior(const Directive& directive) {
  constexpr std::array<std::string_view, 4> kWords{"require", "enable", "warn", "disable"};
  const auto* word = std::ranges::find(kWords, directive.textAt(2));
  if (!directive.has(0, TokenKind::Identifier)) {
    state_.derail(directive.spanAt(0), "expected the name of an extension");
  } else if (!directive.has(1, TokenKind::Colon)) {
    Diagnostic& error = state_.derail(directive.spanAt(1), "expected ':' after the name of the extension");
    if (directive.operands.size() == 1) error.fix("enable it", directive.span.after(), " : enable");
  } else if (word == kWords.end()) {
    state_.derail(directive.spanAt(2), "expected 'require', 'enable', 'warn' or 'disable'");
  } else {
    directive.expectEndAt(3, state_.diagnostics);
    return static_cast<Behavior>(word - kWords.begin());
  }
  return std::nullopt;
}

void LanguageDirectives::requestExtension(const Token& name, Behavior behavior) {
  const int version = state_.shader.version;
  const std::optional<Extension> extension = extensionNamed(name.text());
  const ExtensionInfo* info = extension ? &allExtensions()[static_cast<std::size_t>(*extension)] : nullptr;
  if (info && info->offered(version, state_.options.spec)) {
    state_.shader.extensions.mentioned |= *extension;
    setBehavior(*extension, behavior);
    return;
  }

  const std::string reason = info ? whyNotOffered(*info, version, state_.options.spec) : "is not supported";
  Diagnostic& diagnostic = behavior == Behavior::Require
                               ? state_.diagnostics.error(name.span, "extension '{}' {}", name.text(), reason)
                               : state_.diagnostics.warning(name.span, "extension '{}' {}", name.text(), reason);
  if (const std::string prefixed = fmt::format("GL_{}", name.text()); extensionNamed(prefixed))
    diagnostic.fix(fmt::format("write '{}'", prefixed), name.span, prefixed);
  // The shader is refused already: spare the author an error at every use.
  if (info && behavior == Behavior::Require) setBehavior(*extension, behavior);
}

void LanguageDirectives::setBehavior(Extensions extensions, Behavior behavior) {
  const auto set = [&](Extensions& members, bool member) {
    members = member ? members | extensions : members - extensions;
  };
  ExtensionState& state = state_.shader.extensions;
  set(state.required, behavior == Behavior::Require);
  set(state.warned, behavior == Behavior::Warn);
  set(enabledByName_, behavior != Behavior::Disable);
  state.enabled = withImplied(enabledByName_);
}

// A pragma that is not understood is ignored, as the language asks.
void LanguageDirectives::pragma(const Directive& directive) {
  const std::string_view name = directive.textAt(0);
  const std::string_view argument = pragmaArgument(directive, 0);
  if (name == "STDGL" && directive.textAt(1) == "invariant" && pragmaArgument(directive, 1) == "all") {
    state_.shader.invariantAll = directive.span;
  } else if (name == "shader_stage") {
    state_.shader.stage = stageInPragma(argument);
    if (!state_.shader.stage)
      state_.diagnostics.warning(directive.span,
                                 "this pragma is ignored; the stages are vertex, tesscontrol, tesseval, geometry, "
                                 "fragment and compute");
  } else if (name == "webgl_debug_shader_precision" || name == "optimize" || name == "debug") {
    if (argument != "on" && argument != "off")
      state_.diagnostics.warning(directive.span, "this pragma is ignored; it is written {0}(on) or {0}(off)", name);
    else if (name == "webgl_debug_shader_precision")
      state_.shader.emulatePrecision = argument == "on";
  }
}

}  // namespace refract::front
