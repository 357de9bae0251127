#include "core/front/validators.h"

#include "core/ast/walk.h"
#include "core/base/stack.h"
#include "core/front/validate/checks.h"

namespace refract::front {

Span firstMention(const Program& program, BuiltinVariable builtin) {
  Span first;
  forEach<VariableRef>(&program, Trait::BuiltinUse, [&](const VariableRef& reference) {
    if (reference.variable->builtin == builtin && !first.known()) first = reference.span;
  });
  return first;
}

void validate(const ParsedShader& shader, Diagnostics& diagnostics) {
  const Program& program = *shader.program;
  onStackFor(program.depth, [&] {
    validateCallGraph(shader, diagnostics);
    validateOutputs(shader, diagnostics);
    validateLocations(shader, diagnostics);
    if (shader.broken) return;
    validateStageRules(shader, diagnostics);
    if (!program.info->isWebGl()) return;
    if (program.info->version == 100) validateAppendixA(program, diagnostics);
    validateWebGlLimits(shader, diagnostics);
    if (!diagnostics.hasErrors()) reportEndlessLoops(program, Severity::Error, diagnostics);
  });
}

void warnOfPitfalls(const ParsedShader& shader, Diagnostics& diagnostics) {
  const Program& program = *shader.program;
  onStackFor(program.depth, [&] {
    if (!program.info->isWebGl()) warnOfUnwrittenReads(program, diagnostics);  // WebGL zeroes every variable
    if (program.info->stage == Stage::Fragment) warnOfDivergentDerivatives(program, diagnostics);
    warnOfLostLiterals(program, diagnostics);
    reportEndlessLoops(program, Severity::Warning, diagnostics);
  });
}

}  // namespace refract::front
