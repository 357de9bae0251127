#include "core/front/preprocess/macro_expander.h"

#include <ranges>

namespace refract::front {

constexpr std::size_t kMostTokens = 2'000'000;  // that all macros of a shader handle together
constexpr std::size_t kDeepestArgument = 256;

void MacroExpander::expandUse(const Token& name, std::vector<Token>& out) {
  pending_.push_back(name);
  scan({.continuesInSource = true}, out);
}

bool MacroExpander::expandOperands(std::span<const Token> operands, std::vector<Token>& out) {
  const std::size_t errors = state_.diagnostics.errorCount();
  pending_.assign(operands.rbegin(), operands.rend());
  scan({.inDirective = true}, out);
  return !exhausted_ && state_.diagnostics.errorCount() == errors;
}

void MacroExpander::scan(Input input, std::vector<Token>& out) {
  while (pending_.size() > input.floor && !exhausted_) {
    const Token token = take(input);
    const bool isName = token.kind == TokenKind::Identifier;
    if (isName && input.inDirective && token.text() == "defined")
      out.push_back(evaluateDefined(token, input));
    else if (!isName || !isReplaced(token, input))
      out.push_back(token);
    else if (token.identifier->macro->kind == Macro::Kind::Predefined)
      out.push_back(evaluatePredefined(token));
    else if (token.identifier->macro->kind == Macro::Kind::Object)
      expandObject(token);
    else
      expandCall(token, input);
  }
  pending_.resize(input.floor);
  endExpansionsFrom(input.floor);
}

Token MacroExpander::take(Input input) {
  if (pending_.size() == input.floor && !input.continuesInSource) return {};
  endExpansionsFrom(pending_.size());
  if (pending_.empty()) return source_.nextToken();
  Token token = pending_.back();
  pending_.pop_back();
  if (token.kind == TokenKind::Identifier && token.identifier->macro && token.identifier->macro->expanding)
    token.expandable = false;
  return token;
}

void MacroExpander::endExpansionsFrom(std::size_t floor) {
  for (; !expansions_.empty() && expansions_.back().floor >= floor; expansions_.pop_back())
    expansions_.back().macro->expanding = false;
}

bool MacroExpander::isReplaced(const Token& name, Input input) {
  if (!name.expandable || !isDefined(*name.identifier, state_)) return false;
  if (name.identifier->macro->kind != Macro::Kind::Function) return true;
  if (pending_.size() > input.floor) return pending_.back().kind == TokenKind::LeftParen;
  return input.continuesInSource && source_.currentFile().lexer.nextIsLeftParen();
}

void MacroExpander::expandObject(const Token& name) {
  Macro& macro = *name.identifier->macro;
  if (!spend(macro.body.size(), name.span)) return;
  beginExpansion(macro, name, name.span);
  for (const Macro::Piece& piece : std::views::reverse(macro.body)) pending_.emplace_back(piece.token).span = name.span;
}

void MacroExpander::expandCall(const Token& name, Input input) {
  Macro& macro = *name.identifier->macro;
  const std::size_t firstArgument = arguments_.size();
  const std::size_t firstToken = argumentTokens_.size();
  const auto indexOf = [&](const Macro::Piece& piece) {
    return firstArgument + static_cast<std::size_t>(piece.parameter);
  };
  const auto prepare = [&](Span use) {
    for (const Macro::Piece& piece : macro.body)
      if (piece.parameter != Macro::Piece::kNoParameter && !expandArgument(indexOf(piece), use, input.inDirective))
        return false;
    return spend(macro.body.size(), use);
  };

  if (const std::optional<Span> use = readArguments(macro, name, input); use && prepare(*use)) {
    beginExpansion(macro, name, *use);
    for (const Macro::Piece& piece : std::views::reverse(macro.body)) {
      if (piece.parameter == Macro::Piece::kNoParameter)
        pending_.emplace_back(piece.token).span = *use;
      else
        pushArgument(arguments_[indexOf(piece)]);
    }
  }
  arguments_.resize(firstArgument);
  argumentTokens_.resize(firstToken);
}

// Returns the span of the whole use, or nothing after an error.
std::optional<Span> MacroExpander::readArguments(const Macro& macro, const Token& name, Input input) {
  const std::size_t firstArgument = arguments_.size();
  std::size_t begin = argumentTokens_.size();
  Token token = take(input);
  for (int depth = 1; depth > 0;) {
    token = take(input);
    if (token.kind == TokenKind::End) {
      state_.derail(name.span, "the arguments of macro '{}' have no closing ')'", name.text());
      return std::nullopt;
    }
    if (token.kind == TokenKind::LeftParen) ++depth;
    if (token.kind == TokenKind::RightParen) --depth;
    if (depth == 0 || (depth == 1 && token.kind == TokenKind::Comma))
      arguments_.push_back({std::exchange(begin, argumentTokens_.size()), argumentTokens_.size()});
    else
      argumentTokens_.push_back(token);
  }

  const Span use = join(name.span, token.span);
  const std::size_t wanted = macro.parameters.size();
  std::size_t given = arguments_.size() - firstArgument;
  if (given == 1 && wanted != 1 && arguments_.back().size() == 0) given = 0;
  if (given == wanted) return use;
  state_.derail(use, "macro '{}' takes {} argument{}, not {}", name.text(), wanted, wanted == 1 ? "" : "s", given)
      .note(macro.definition, "it is defined here");
  return std::nullopt;
}

// Replaces the argument's macros, unless that is done, and pays for one copy of the result.
bool MacroExpander::expandArgument(std::size_t index, Span use, bool inDirective) {
  if (!arguments_[index].expanded && spend(arguments_[index].size(), use)) {
    if (argumentDepth_ == kDeepestArgument) {
      state_.derail(use, "macros are nested more than {} deep in one another's arguments", kDeepestArgument);
      exhausted_ = true;
      return false;
    }
    // The marker keeps open the expansions that this call ends, so that they do not start again in its arguments.
    pending_.emplace_back();
    const Input input{.floor = pending_.size(), .inDirective = inDirective};
    const std::size_t begin = argumentTokens_.size();
    pushArgument(arguments_[index]);
    ++argumentDepth_;
    scan(input, argumentTokens_);
    --argumentDepth_;
    pending_.pop_back();
    arguments_[index] = {begin, argumentTokens_.size(), true};
  }
  return spend(arguments_[index].size(), use);
}

void MacroExpander::pushArgument(const Argument& argument) {
  const auto tokens = std::span(argumentTokens_).subspan(argument.begin, argument.size());
  pending_.insert(pending_.end(), tokens.rbegin(), tokens.rend());
}

void MacroExpander::beginExpansion(Macro& macro, const Token& name, Span use) {
  macro.expanding = true;
  expansions_.push_back({&macro, pending_.size()});
  if (std::exchange(macro.lastUse, use) != use) state_.sources.recordMacroUse({use, macro.definition, name.text()});
}

bool MacroExpander::spend(std::size_t tokens, Span use) {
  spent_ += tokens;
  if (spent_ > kMostTokens && !std::exchange(exhausted_, true))
    state_.derail(use, "the macros of this shader expand to more than {} tokens", kMostTokens);
  return !exhausted_;
}

Token MacroExpander::evaluatePredefined(const Token& name) {
  std::int64_t value = 1;
  if (name.text() == "__LINE__") value = source_.currentFile().lineNumberAt(name.span.end - 1);
  if (name.text() == "__FILE__") value = source_.currentFile().fileNumber;
  if (name.text() == "__VERSION__") value = state_.shader.version;
  state_.sources.recordMacroUse({name.span, {}, name.text()});
  return number(value, name.span);
}

Token MacroExpander::evaluateDefined(const Token& keyword, Input input) {
  if (state_.inWebGl() && !expansions_.empty())
    state_.derail(keyword.span, "WebGL does not allow a macro to expand to 'defined'");
  Token name = take(input);
  const bool parenthesized = name.kind == TokenKind::LeftParen;
  if (parenthesized) name = take(input);
  if (name.kind != TokenKind::Identifier) {
    state_.derail(join(keyword.span, name.span), "expected the name of a macro after 'defined'");
    return number(0, keyword.span);
  }
  const Token last = parenthesized ? take(input) : name;
  if (parenthesized && last.kind != TokenKind::RightParen)
    state_.derail(name.span.after(), "expected ')' after 'defined({}'", name.text());
  return number(isDefined(*name.identifier, state_) ? 1 : 0, join(keyword.span, last.span));
}

Token MacroExpander::number(std::int64_t value, Span span) {
  const std::string_view digits = state_.arena.copyText(std::to_string(static_cast<std::uint32_t>(value)));
  Token token;
  token.kind = TokenKind::Number;
  token.characters = digits.data();
  token.length = static_cast<std::uint32_t>(digits.size());
  token.span = span;
  return token;
}

}  // namespace refract::front
