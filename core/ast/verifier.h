#pragma once

#include <string>
#include <vector>

#include "core/ast/statements.h"

namespace refract {

// What a pass has established about a tree. Later passes and writers may rely on it, and must keep it true.
enum class Fact : std::uint8_t {
  Folded,                    // no ?: has a constant condition, and no built-in constant is referred to
  NoDeadCode,                // no statement follows a jump in its block, except a case label
  OnlyUsedFunctions,         // `main` reaches every function
  SingleDeclarators,         //
  ConstantGlobals,           // every global initialiser is constant
  NoSizedLength,             // .length() is left only on runtime-sized arrays
  NoEmulatedBuiltins,        // no gl_DrawID, gl_BaseVertex or gl_BaseInstance
  NoPixelLocalStorage,       //
  NoOpaqueParameters,        // of any opaque type but plain samplers, and no arrays of those
  NoStructSamplers,          // and no opaque arrays of arrays
  NoAtomicCounters,          // nor their built-ins
  NoLooseUniforms,           // outside blocks, only opaque uniforms and driver uniforms are left
  NoDriverUniforms,          // they have been gathered into a block
  NoFragColor,               // no gl_FragColor, gl_FragData or their secondary forms
  NoComma,                   //
  NoConditionalEffects,      // no ?: at all, and no side effect to the right of && or ||
  SimpleArrayValues,         // an array is called for or constructed only as an initialiser or the value of a
                             // statement's assignment, and assigned only by a whole statement
  LiteralArrayInitializers,  // an array's initialiser is constant
  NoArrayReturns,            //
  NoDynamicComponentIndex,   // no vector or matrix has an index that is not constant
  NoFallThrough,             // each group of case labels ends in a jump
  NoSwitchDeclarations,      // no variable is declared directly in the body of a switch
  FinalReturns,              // each function with a result ends in `return`
};
using Facts = EnumSet<Fact>;

std::string_view describe(Fact fact);

struct Violation {
  Span span;
  std::string message;
};

// Checks that a tree is well formed (types fit, symbols are declared before use and in scope, jumps have targets,
// what is written can be) and that the facts hold. A violation is a fault of ours, never of the shader.
std::vector<Violation> verify(const Program& program, Facts facts);

}  // namespace refract
