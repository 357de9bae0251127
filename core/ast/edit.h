#pragma once

#include "core/ast/builder.h"

namespace refract {

// Puts declarations before everything else.
const Program* prependItems(const Program* program, Builder& b, ListRef<Stmt> items);

// Runs statements before everything that `main` does so far. `main` moves to the end if it is not there, so they may
// use any global.
const Program* runAtStart(const Program* program, Builder& b, ListRef<Stmt> statements);

// Runs statements after everything that `main` does so far, however it returns.
const Program* runAtEnd(const Program* program, Builder& b, ListRef<Stmt> statements);

// The same items under changed facts about the shader.
const Program* withInfo(const Program* program, Builder& b, const ShaderInfo& info);

// Exchanges variables in their declarations and references, parameters aside. `substitute` returns null to keep one.
// `where` must cover the references.
const Program* substituteVariables(const Program* program, Builder& b, Traits where,
                                   FunctionRef<const Variable*(const Variable&)> substitute);

// Declares, first in the program, the driver uniforms that `b` has referred to and the program still lacks.
const Program* declareDriverUniforms(const Program* program, Builder& b);

}  // namespace refract
