#pragma once

#include <span>
#include <string_view>

#include "core/front/preprocess/preprocessing.h"

namespace refract::front {

struct Macro {
  // One Macro stands for all names that may be predefined; which of them are is settled where they are used.
  enum class Kind : std::uint8_t { Object, Function, Predefined };

  struct Piece {
    static constexpr int kNoParameter = -1;

    Token token;
    int parameter = kNoParameter;
  };

  Kind kind = Kind::Object;
  bool expanding = false;
  Span definition;  // of its name
  Span lastUse;
  std::span<const Identifier*> parameters;
  std::span<Piece> body;
};

inline bool mayBePredefined(std::string_view name) {
  return name.starts_with("GL_") || name == "__LINE__" || name == "__FILE__" || name == "__VERSION__";
}
bool isDefined(const Identifier& name, const Preprocessing& state);

// The first operand of #define, #undef, #ifdef or #ifndef. Null, after an error, if that is no name.
Identifier* macroNameOf(const Directive& directive, Preprocessing& state);
void defineMacro(const Directive& directive, Preprocessing& state);
void undefineMacro(const Directive& directive, Preprocessing& state);

}  // namespace refract::front
