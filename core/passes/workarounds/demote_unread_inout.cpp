// An `inout` output costs a framebuffer fetch even if its old value cannot matter.
//   inout vec4 color; void main() { color = c; }  ->  out vec4 color; void main() { color = c; }

#include "core/ast/walk.h"
#include "core/passes/idioms.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

// Whether every mention overwrites all of it, and one is sure to run: an unwritten `inout` keeps its value.
bool isOnlyOverwritten(const Program& program, const Variable& output) {
  const auto overwrites = [&](const Expression& expression) {
    const auto* assign = expression.as<Assign>();
    return assign && !assign->op && assign->target()->is<VariableRef>() && rootVariable(assign->target()) == &output;
  };
  int otherMentions = 0;
  forEach<VariableRef>(&program, Trait::InputOutputUse,
                       [&](const VariableRef& reference) { otherMentions += reference.variable == &output ? 1 : 0; });
  forEach<Assign>(&program, Trait::InputOutputUse,
                  [&](const Assign& assign) { otherMentions -= overwrites(assign) ? 1 : 0; });
  if (otherMentions > 0) return false;
  for (const Stmt statement : program.main()->body()->statements()) {
    if (statement->holds(NodeKind::Return)) break;
    if (statement->is<ExpressionStatement>() && overwrites(*statement->cast<ExpressionStatement>().expression()))
      return true;
  }
  return false;
}

const Program* demoteUnreadInout(const Program* program, PassContext& context) {
  return changeInputsAndOutputs(
      program, context.b,
      [&](const Variable& output) { return output.storage == Storage::Fetched && isOnlyOverwritten(*program, output); },
      [](Variable& output) {
        output.storage = Storage::Output;
        output.qualifiers.flags -= Flag::NonCoherent;
      });
}

}  // namespace

const Pass kDemoteUnreadInout{
    .name = "demote-unread-inout",
    .summary = "Declares an inout output as out if it is always overwritten and never read.",
    .role = PassRole::Workaround,
    .stages = Stage::Fragment,
    .triggers = Trait::InputOutputUse,
    .run = demoteUnreadInout,
};

}  // namespace refract
