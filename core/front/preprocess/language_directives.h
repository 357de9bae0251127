#pragma once

#include "core/front/preprocess/preprocessing.h"

namespace refract::front {

// Where a directive stands.
struct DirectivePlace {
  bool first = false;  // only blanks and comments come before it
  bool afterCode = false;
  bool inPrelude = false;
  bool movable = false;  // in the shader's own file, and in no conditional
  std::uint32_t nextLine = 0;
};

// Obeys the directives that choose the language: #version, #extension and #pragma.
class LanguageDirectives {
public:
  LanguageDirectives(const SourceFile& file, Preprocessing& state) : file_(file), state_(state) {}

  void version(const Directive& directive, DirectivePlace place);
  void extension(const Directive& directive, DirectivePlace place);
  void pragma(const Directive& directive);

  // Whether #line may name a file, as in C.
  bool namesFiles() const { return namesFiles_; }

private:
  enum class Behavior : std::uint8_t { Require, Enable, Warn, Disable };

  bool readVersionNumber(const Directive& directive);
  std::optional<Behavior> readBehavior(const Directive& directive);
  void requestExtension(const Token& name, Behavior behavior);
  void setBehavior(Extensions extensions, Behavior behavior);
  void offerMove(Diagnostic& diagnostic, const Directive& directive, DirectivePlace place, std::uint32_t target);

  const SourceFile& file_;
  Preprocessing& state_;
  Extensions enabledByName_;
  std::string_view lineEnding_;  // of the file, once a fix has needed it
  bool namesFiles_ = false;
};

}  // namespace refract::front
