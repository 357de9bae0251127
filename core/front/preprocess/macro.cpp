#include "core/front/preprocess/macro.h"

#include <algorithm>

namespace refract::front {
namespace {

constexpr std::size_t kMostParameters = 256;

bool isPredefined(const Identifier& name, const Preprocessing& state) {
  if (!name.macro || name.macro->kind != Macro::Kind::Predefined) return false;
  if (name.text.starts_with("__") || name.text == "GL_ES" || name.text == "GL_FRAGMENT_PRECISION_HIGH") return true;
  const std::optional<Extension> extension = extensionNamed(name.text);
  return extension &&
         allExtensions()[static_cast<std::size_t>(*extension)].offered(state.shader.version, state.options.spec);
}

bool mayDefine(const Token& name, Preprocessing& state) {
  const std::string_view text = name.text();
  if (isPredefined(*name.identifier, state)) {
    state.diagnostics.error(name.span, "'{}' is predefined, and cannot be defined again", text);
  } else if (text.starts_with("GL_")) {
    state.derail(name.span, "macro names that start with 'GL_' are reserved");
  } else if (text == "defined") {
    state.derail(name.span, "'defined' cannot be the name of a macro");
  } else {
    if (text.find("__") != std::string_view::npos)
      state.diagnostics.warning(name.span, "macro names that contain '__' are reserved, and a driver may define '{}'",
                                text);
    return true;
  }
  return false;
}

// Returns the index of the first operand after the closing parenthesis.
std::optional<std::size_t> readParameters(const Directive& directive, Macro& macro, Preprocessing& state) {
  constexpr std::size_t kFirst = 2;
  if (directive.has(kFirst, TokenKind::RightParen)) return kFirst + 1;

  const auto names = state.arena.makeArray<const Identifier*>(std::min(directive.operands.size() / 2, kMostParameters));
  for (std::size_t at = kFirst; macro.parameters.size() < kMostParameters; at += 2) {
    if (!directive.has(at, TokenKind::Identifier)) {
      state.derail(directive.spanAt(at), "expected the name of a macro parameter");
      return std::nullopt;
    }
    const Identifier* name = directive.operands[at].identifier;
    if (std::ranges::count(macro.parameters, name) != 0) {
      state.derail(directive.spanAt(at), "this macro already has a parameter named '{}'", name->text);
      return std::nullopt;
    }
    macro.parameters = names.first(macro.parameters.size() + 1);
    macro.parameters.back() = name;
    if (directive.has(at + 1, TokenKind::RightParen)) return at + 2;
    if (!directive.has(at + 1, TokenKind::Comma)) {
      state.derail(directive.spanAt(at + 1), "expected ',' or ')' after a macro parameter");
      return std::nullopt;
    }
  }
  state.derail(macro.definition, "a macro can have at most {} parameters", kMostParameters);
  return std::nullopt;
}

void readBody(std::span<const Token> tokens, Macro& macro, Arena& arena) {
  macro.body = arena.makeArray<Macro::Piece>(tokens.size());
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    macro.body[i].token = tokens[i];
    if (tokens[i].kind != TokenKind::Identifier) continue;
    const auto parameter = std::ranges::find(macro.parameters, tokens[i].identifier);
    if (parameter != macro.parameters.end())
      macro.body[i].parameter = static_cast<int>(parameter - macro.parameters.begin());
  }
  if (!tokens.empty()) macro.body.front().token.followsSpace = false;
}

bool sameDefinition(const Macro& first, const Macro& second) {
  const auto samePiece = [](const Macro::Piece& a, const Macro::Piece& b) {
    return a.token.text() == b.token.text() && a.token.followsSpace == b.token.followsSpace;
  };
  return first.kind == second.kind && std::ranges::equal(first.parameters, second.parameters) &&
         std::ranges::equal(first.body, second.body, samePiece);
}

}  // namespace

bool isDefined(const Identifier& name, const Preprocessing& state) {
  return name.macro && (name.macro->kind != Macro::Kind::Predefined || isPredefined(name, state));
}

Identifier* macroNameOf(const Directive& directive, Preprocessing& state) {
  if (directive.has(0, TokenKind::Identifier)) return directive.operands[0].identifier;
  state.derail(directive.spanAt(0), "expected the name of a macro after #{}", directive.name);
  return nullptr;
}

void defineMacro(const Directive& directive, Preprocessing& state) {
  Identifier* name = macroNameOf(directive, state);
  if (!name || !mayDefine(directive.operands[0], state)) return;

  Macro& macro = *state.arena.make<Macro>();
  macro.definition = directive.spanAt(0);
  std::optional<std::size_t> bodyStart = 1;
  if (directive.has(1, TokenKind::LeftParen) && !directive.operands[1].followsSpace) {
    macro.kind = Macro::Kind::Function;
    bodyStart = readParameters(directive, macro, state);
    if (!bodyStart) return;
  }
  readBody(directive.operands.subspan(*bodyStart), macro, state.arena);

  if (name->macro && !sameDefinition(*name->macro, macro))
    state.diagnostics.error(macro.definition, "macro '{}' is already defined differently; #undef it first", name->text)
        .note(name->macro->definition, "the earlier definition is here");
  name->macro = &macro;
}

void undefineMacro(const Directive& directive, Preprocessing& state) {
  Identifier* name = macroNameOf(directive, state);
  if (!name) return;
  directive.expectEndAt(1, state.diagnostics);
  if (isPredefined(*name, state))
    state.diagnostics.error(directive.spanAt(0), "'{}' is predefined, and cannot be undefined", name->text);
  else if (!mayBePredefined(name->text))
    name->macro = nullptr;
}

}  // namespace refract::front
