#pragma once

#include "core/front/parser.h"

namespace refract::front {

// These three say nothing that an earlier error may have caused, so they run on broken trees too.
void validateCallGraph(const ParsedShader& shader, Diagnostics& diagnostics);
void validateOutputs(const ParsedShader& shader, Diagnostics& diagnostics);
void validateLocations(const ParsedShader& shader, Diagnostics& diagnostics);

// These need a tree without errors.
void validateStageRules(const ParsedShader& shader, Diagnostics& diagnostics);
void validateAppendixA(const Program& program, Diagnostics& diagnostics);
void validateWebGlLimits(const ParsedShader& shader, Diagnostics& diagnostics);

void warnOfUnwrittenReads(const Program& program, Diagnostics& diagnostics);
void warnOfDivergentDerivatives(const Program& program, Diagnostics& diagnostics);
void warnOfLostLiterals(const Program& program, Diagnostics& diagnostics);
// WebGL refuses the loops that are sure never to end; all others are warnings.
void reportEndlessLoops(const Program& program, Severity severity, Diagnostics& diagnostics);

// Whether some of the node's children run only on a condition.
inline bool isBranch(const Node& node) {
  return node.is<If>() || node.is<Loop>() || node.is<Switch>() || node.is<Conditional>() ||
         (node.is<Binary>() && shortCircuits(node.cast<Binary>().op));
}

// Where the author's text first refers to it.
Span firstMention(const Program& program, BuiltinVariable builtin);

}  // namespace refract::front
