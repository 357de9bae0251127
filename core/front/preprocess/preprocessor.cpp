// Reads a shader's files, obeys their directives, and collects the tokens of the active text.
#include "core/front/preprocessor.h"

#include <memory>

#include "core/front/preprocess/directive_expression.h"
#include "core/front/preprocess/includes.h"
#include "core/front/preprocess/language_directives.h"
#include "core/front/preprocess/macro_expander.h"
#include "core/front/preprocess/stray_token.h"

namespace refract::front {
namespace {

// An #if, #ifdef or #ifndef whose #endif is still to come.
struct Conditional {
  Span opening;
  Span elseSpan{};
  bool inInactiveText = false;
  bool active = false;   // its current group
  bool settled = false;  // no later group can be active
};

bool opensConditional(std::string_view name) { return name == "if" || name == "ifdef" || name == "ifndef"; }
bool continuesConditional(std::string_view name) { return name == "endif" || name == "else" || name == "elif"; }

// Those of Shader Toy for Visual Studio Code.
bool isHostDirective(std::string_view name) {
  return name.starts_with("iChannel") || name == "iUniform" || name == "iKeyboard" || name == "iVertex" ||
         name == "StrictCompatibility";
}

class Preprocessor final : private TokenSource {
public:
  Preprocessor(const SourceFile& file, Preprocessing& state)
      : file_(file),
        state_(state),
        tokens_(state.shader.tokens),
        identifiers_(state.arena),
        expander_(*this, state),
        language_(file, state),
        includes_(state),
        strays_(state) {}

  void run() {
    constexpr std::size_t kTypicalBytesPerToken = 3;
    tokens_.reserve(file_.text.size() / kTypicalBytesPerToken + 1);
    if (!state_.options.defines.empty()) read(fileOfDefinitions(state_));
    seenDirective_ = false;
    if (state_.wrapping.prelude) read(*state_.wrapping.prelude);
    preludeLength_ = tokens_.size();
    read(file_);
  }

private:
  OpenFile& currentFile() override { return *files_.back(); }
  Lexer& lexer() { return files_.back()->lexer; }

  Token nextToken() override {
    while (true) {
      const Token token = lexer().next();
      if (token.kind != TokenKind::Hash || !token.startsLine) return token;
      obeyDirective(token);
    }
  }

  void read(const SourceFile& file) {
    open(file);
    while (!files_.empty()) {
      const Token token = lexer().copyPlainTokens(tokens_);
      if (token.kind == TokenKind::Identifier)
        expand(token);
      else if (token.kind == TokenKind::End)
        close();
      else if (token.kind == TokenKind::Hash && token.startsLine)
        obeyDirective(token);
      else
        strays_.report(token);
    }
  }

  void open(const SourceFile& file) {
    files_.push_back(std::make_unique<OpenFile>(file, identifiers_, state_));
    currentFile().outerConditionals = conditionals_.size();
  }

  void close() {
    for (; conditionals_.size() > currentFile().outerConditionals; conditionals_.pop_back())
      state_.derail(conditionals_.back().opening, "this conditional has no #endif");
    files_.pop_back();
  }

  void expand(const Token& name) {
    const auto first = static_cast<std::ptrdiff_t>(tokens_.size());
    expander_.expandUse(name, tokens_);
    const auto dropIfStray = [&](const Token& token) {
      if (StrayTokens::isStray(token)) strays_.report(token);
      return StrayTokens::isStray(token);
    };
    tokens_.erase(std::remove_if(tokens_.begin() + first, tokens_.end(), dropIfStray), tokens_.end());
  }

  Directive readOperands(const Token& hash, const Token& name) {
    lexer().readRestOfLine(operands_);
    return {name.text(), {hash.span.begin, (operands_.empty() ? name : operands_.back()).span.end}, operands_};
  }

  void obeyDirective(const Token& hash) {
    const bool first = !std::exchange(seenDirective_, true) && tokens_.empty();
    const Token name = lexer().nextOnLine();
    if (name.kind == TokenKind::End) return;
    if (name.text() == "include") return include(hash, name);

    const Directive directive = readOperands(hash, name);
    if (opensConditional(directive.name) || continuesConditional(directive.name)) {
      obeyConditional(directive);
      if (inactive()) skipInactiveText();
    } else if (directive.name == "define") {
      defineMacro(directive, state_);
    } else if (directive.name == "undef") {
      undefineMacro(directive, state_);
    } else if (directive.name == "version") {
      language_.version(directive, place(first));
    } else if (directive.name == "extension") {
      language_.extension(directive, place(first));
    } else if (directive.name == "pragma") {
      if (directive.textAt(0) == "once") includes_.includeOnlyOnce(currentFile().source);
      language_.pragma(directive);
    } else if (directive.name == "line") {
      renumberLines(directive);
    } else if (directive.name == "error") {
      const std::string_view text = state_.sources.textOf({directive.spanAt(0).begin, directive.span.end});
      state_.derail(directive.span, "#error{}{}", text.empty() ? "" : " ", text);
    } else {
      const bool ofHost = isHostDirective(directive.name);
      if (ofHost) state_.wrapping.hostDirectives.push_back({hash.span.begin, lexer().endOfLine()});
      if (!ofHost || !state_.wrapping.prelude)
        state_.derail(join(hash.span, name.span), "unknown directive '#{}'", directive.name);
    }
  }

  DirectivePlace place(bool first) {
    return {.first = first,
            .afterCode = tokens_.size() > preludeLength_,
            .inPrelude = &currentFile().source == state_.wrapping.prelude,
            .movable = &currentFile().source == &file_ && conditionals_.empty(),
            .nextLine = lexer().startOfNextLine()};
  }

  void include(const Token& hash, const Token& keyword) {
    const Token name = lexer().readFileName();
    const Directive directive = readOperands(hash, keyword);
    if (name.kind == TokenKind::End) {
      state_.derail(directive.spanAt(0), "expected \"file\" or <file> after #include");
      return;
    }
    directive.expectEndAt(0, state_.diagnostics);
    if (const SourceFile* file = includes_.open(name, currentFile().source)) open(*file);
  }

  std::optional<Directive> withMacrosReplaced(Directive directive) {
    expanded_.clear();
    if (!expander_.expandOperands(directive.operands, expanded_)) return std::nullopt;
    directive.operands = expanded_;
    return directive;
  }

  void renumberLines(const Directive& written) {
    const std::optional<Directive> directive = withMacrosReplaced(written);
    if (!directive) return;
    std::size_t position = 0;
    const std::optional<std::int32_t> line = evaluateOperands(*directive, position, state_);
    if (!line) return;
    currentFile().renumber(lexer().startOfNextLine(), *line);
    if (position == directive->operands.size() || (language_.namesFiles() && directive->textAt(position) == "\""))
      return;
    const std::optional<std::int32_t> fileNumber = evaluateOperands(*directive, position, state_);
    if (!fileNumber) return;
    currentFile().fileNumber = *fileNumber;
    directive->expectEndAt(position, state_.diagnostics);
  }

  bool inactive() const { return !conditionals_.empty() && !conditionals_.back().active; }

  void obeyConditional(const Directive& directive) {
    if (opensConditional(directive.name)) {
      const bool skipped = inactive();
      const bool holds = !skipped && conditionHolds(directive);
      conditionals_.push_back(
          {.opening = directive.span, .inInactiveText = skipped, .active = holds, .settled = holds || skipped});
      return;
    }
    if (conditionals_.size() == currentFile().outerConditionals) {
      state_.derail(directive.span, "#{} has no #if before it", directive.name);
      return;
    }

    Conditional& conditional = conditionals_.back();
    if (directive.name != "elif" && !conditional.inInactiveText) directive.expectEndAt(0, state_.diagnostics);
    if (directive.name == "endif") return conditionals_.pop_back();
    if (conditional.elseSpan.known())
      state_.derail(directive.span, "#{} cannot follow #else", directive.name)
          .note(conditional.elseSpan, "the #else is here");
    if (directive.name == "else") conditional.elseSpan = directive.span;
    conditional.active = !conditional.settled && (directive.name == "else" || conditionHolds(directive));
    conditional.settled |= conditional.active;
  }

  bool conditionHolds(const Directive& written) {
    if (written.name.ends_with("def")) {
      const Identifier* name = macroNameOf(written, state_);
      if (name) written.expectEndAt(1, state_.diagnostics);
      return name && isDefined(*name, state_) == (written.name == "ifdef");
    }
    const std::optional<Directive> directive = withMacrosReplaced(written);
    if (!directive) return false;
    std::size_t position = 0;
    const std::optional<std::int32_t> value = evaluateOperands(*directive, position, state_);
    if (value) directive->expectEndAt(position, state_.diagnostics);
    return value.value_or(0) != 0;
  }

  void skipInactiveText() {
    Span range{lexer().startOfNextLine(), 0};
    while (inactive()) {
      range.end = lexer().skipToDirective();
      const Token hash = lexer().next();
      if (hash.kind == TokenKind::End) break;
      const Token name = lexer().nextOnLine();
      // The operands of a conditional within inactive text are of no interest, so they are not read.
      if (opensConditional(name.text()))
        obeyConditional({name.text(), join(hash.span, name.span), {}});
      else if (continuesConditional(name.text()))
        obeyConditional(readOperands(hash, name));
    }
    if (range.begin < range.end) state_.shader.inactiveRanges.push_back(range);
  }

  const SourceFile& file_;
  Preprocessing& state_;
  std::vector<Token>& tokens_;
  IdentifierTable identifiers_;
  MacroExpander expander_;
  LanguageDirectives language_;
  Includes includes_;
  StrayTokens strays_;

  std::vector<std::unique_ptr<OpenFile>> files_;  // the one being read is last
  std::vector<Conditional> conditionals_;
  std::vector<Token> operands_;  // of the current directive
  std::vector<Token> expanded_;
  std::size_t preludeLength_ = 0;  // in tokens
  bool seenDirective_ = false;
};

}  // namespace

PreprocessedShader preprocess(const SourceFile& file, SourceSet& sources, const FrontOptions& options, Arena& arena,
                              Diagnostics& diagnostics) {
  Wrapping none;
  return preprocess(file, none, sources, options, arena, diagnostics);
}

PreprocessedShader preprocess(const SourceFile& file, Wrapping& wrapping, SourceSet& sources,
                              const FrontOptions& options, Arena& arena, Diagnostics& diagnostics) {
  Preprocessing state{wrapping, sources, options, arena, diagnostics};
  state.shader.directivesEnd = file.base;
  if (checkReadable(file, state)) Preprocessor(file, state).run();
  state.shader.tokens.emplace_back().span = file.span().after();
  return std::move(state.shader);
}

}  // namespace refract::front
