// Some drivers demand a match that ESSL 3.00 does not allow: its fragment inputs cannot be invariant.
//   invariant out vec2 uv; invariant gl_Position;  ->  out vec2 uv;

#include "core/ast/rewriter.h"
#include "core/passes/essl/essl_passes.h"
#include "core/passes/idioms.h"

namespace refract {
namespace {

const Program* removeInvariant(const Program* program, PassContext& context) {
  Builder& b = context.b;
  program = rewrite<Requalification>(program, b, [&](const Requalification& statement) -> Stmt {
    const Flags rest = statement.flags - Flag::Invariant;
    if (rest == statement.flags) return &statement;
    return rest.empty() ? nullptr : b.requalify(rest, statement.target());
  });
  return changeInputsAndOutputs(
      program, b, [](const Variable& output) { return output.qualifiers.flags.has(Flag::Invariant); },
      [](Variable& output) { output.qualifiers.flags -= Flag::Invariant; });
}

}  // namespace

const Pass kRemoveInvariant{
    .name = "remove-invariant",
    .summary = "Drops invariant from the outputs of a vertex shader.",
    .role = PassRole::Workaround,
    .stages = Stage::Vertex,
    .skipReason = [](const ShaderInfo& info, Target, const TargetOptions&) -> std::string_view {
      return info.version > 100 ? "" : "ESSL 1.00 demands that invariance match across stages";
    },
    .run = removeInvariant,
};

}  // namespace refract
