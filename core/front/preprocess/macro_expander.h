#pragma once

#include <span>
#include <vector>

#include "core/front/preprocess/macro.h"
#include "core/front/preprocess/open_file.h"

namespace refract::front {

// The text that follows a macro's name.
class TokenSource {
public:
  virtual OpenFile& currentFile() = 0;
  // Obeys any directives on the way, and gives End at the end of the current file.
  virtual Token nextToken() = 0;

protected:
  ~TokenSource() = default;
};

// Replaces macros as C++ does: arguments first, then the result again, where a macro's own name stays as it is.
class MacroExpander {
public:
  MacroExpander(TokenSource& source, Preprocessing& state) : source_(source), state_(state) {}

  // Appends what `name`, just read from the source, stands for. Arguments are read from the source too.
  void expandUse(const Token& name, std::vector<Token>& out);
  // Appends a directive's operands with their macros replaced, and `defined X` by 0 or 1. False after an error.
  bool expandOperands(std::span<const Token> operands, std::vector<Token>& out);

private:
  // What one scan may read: the pending tokens above `floor`, and then perhaps the source.
  struct Input {
    std::size_t floor = 0;
    bool continuesInSource = false;
    bool inDirective = false;
  };

  struct Expansion {
    Macro* macro;
    std::size_t floor;  // it is over once a token below this is read
  };

  struct Argument {
    std::size_t begin = 0;  // in argumentTokens_
    std::size_t end = 0;
    bool expanded = false;

    std::size_t size() const { return end - begin; }
  };

  void scan(Input input, std::vector<Token>& out);
  Token take(Input input);
  void endExpansionsFrom(std::size_t floor);
  bool isReplaced(const Token& name, Input input);

  void expandObject(const Token& name);
  void expandCall(const Token& name, Input input);
  std::optional<Span> readArguments(const Macro& macro, const Token& name, Input input);
  bool expandArgument(std::size_t index, Span use, bool inDirective);
  void pushArgument(const Argument& argument);
  void beginExpansion(Macro& macro, const Token& name, Span use);
  bool spend(std::size_t tokens, Span use);

  Token evaluatePredefined(const Token& name);
  Token evaluateDefined(const Token& keyword, Input input);
  Token number(std::int64_t value, Span span);

  TokenSource& source_;
  Preprocessing& state_;
  // All four are stacks, which nested uses share.
  std::vector<Token> pending_;  // the next token is last
  std::vector<Expansion> expansions_;
  std::vector<Argument> arguments_;
  std::vector<Token> argumentTokens_;
  std::size_t argumentDepth_ = 0;
  std::size_t spent_ = 0;
  bool exhausted_ = false;
};

}  // namespace refract::front
