// With EXT_draw_buffers, gl_FragColor goes to every draw buffer.
//   gl_FragColor = c;  ->  gl_FragData[0] = c; ... gl_FragData[1] = gl_FragData[0]; and so on, however main returns

#include "core/ast/edit.h"
#include "core/ast/rewriter.h"
#include "core/passes/common/builtin_uses.h"
#include "core/passes/common/common_passes.h"

namespace refract {
namespace {

std::string_view whyNoBroadcast(const ShaderInfo& info, Target /*target*/, const TargetOptions& /*options*/) {
  if (!info.enabled(Extension::ExtDrawBuffers)) return "the shader does not enable EXT_draw_buffers";
  if (!info.mentionedBuiltins.has(BuiltinVariable::FragColor)) return "the shader does not use gl_FragColor";
  const bool dualSource = info.mentionedBuiltins.has(BuiltinVariable::SecondaryFragColor);
  return dualSource || info.limits->maxDrawBuffers == 1 ? "there is only one draw buffer" : "";
}

const Program* broadcastFragColor(const Program* program, PassContext& context) {
  Builder& b = context.b;
  const auto buffer = [&](std::int32_t index) {
    return b.index(b.builtin(BuiltinVariable::FragData), b.literal(index));
  };
  program = rewrite<Requalification>(program, b, [&](const Requalification& statement) -> Stmt {
    if (rootVariable(statement.target())->builtin != BuiltinVariable::FragColor) return &statement;
    return b.requalify(statement.flags, b.builtin(BuiltinVariable::FragData));
  });
  program = replaceBuiltin(program, b, BuiltinVariable::FragColor, [&] { return buffer(0); });

  std::vector<Stmt> copies;
  b.at({});
  for (std::int32_t i = 1; i < program->info->limits->maxDrawBuffers; ++i)
    copies.push_back(b.store(buffer(i), buffer(0)));
  ShaderInfo info = *program->info;
  info.mentionedBuiltins = (info.mentionedBuiltins - BuiltinVariable::FragColor) | BuiltinVariable::FragData;
  return withInfo(runAtEnd(program, b, copies), b, info);
}

}  // namespace

const Pass kBroadcastFragColor{
    .name = "broadcast-frag-color",
    .summary = "Copies gl_FragColor to every draw buffer, as EXT_draw_buffers promises.",
    .role = PassRole::Corrective,
    .stages = Stage::Fragment,
    .skipReason = whyNoBroadcast,
    .run = broadcastFragColor,
};

}  // namespace refract
