#include "core/ast/walk.h"
#include "core/front/rules/expression_rules.h"
#include "core/front/validate/checks.h"

namespace refract::front {
namespace {

void checkLayoutIsComplete(const ParsedShader& shader, Diagnostics& diagnostics) {
  const ShaderInfo& info = *shader.program->info;
  const StageLayout& layout = info.layout;
  const FunctionDefinition* main = shader.program->main();
  const auto need = [&](bool declared, std::string_view what, std::string_view example) {
    if (!declared && main)
      diagnostics.error(main->function->span, "a {} shader must declare {}, as in '{}'", nameOf(info.stage), what,
                        example);
  };
  switch (info.stage) {
    case Stage::Compute:
      need(layout.localSize[0] != kUnassigned, "its work group size", "layout(local_size_x = 8) in;");
      break;
    case Stage::TessControl:
      need(layout.patchVertices != kUnassigned, "the size of its patch", "layout(vertices = 3) out;");
      break;
    case Stage::TessEvaluation:
      need(layout.inputPrimitive != Primitive::Unspecified, "its primitive", "layout(triangles) in;");
      break;
    case Stage::Geometry:
      need(layout.inputPrimitive != Primitive::Unspecified, "its input primitive", "layout(triangles) in;");
      need(layout.outputPrimitive != Primitive::Unspecified && layout.maxVertices != kUnassigned,
           "its output primitive and count", "layout(triangle_strip, max_vertices = 3) out;");
      break;
    default: break;
  }
}

// All invocations of a patch must reach a barrier together.
void checkControlBarriers(const Program& program, Diagnostics& diagnostics) {
  std::vector<Expr> wellPlaced;
  const auto gather = [&](const auto& self, const Block& block) -> bool {
    for (const Stmt statement : block.statements()) {
      if (const auto* plain = statement->as<ExpressionStatement>()) wellPlaced.push_back(plain->expression());
      if (statement->is<Block>() ? !self(self, statement->cast<Block>()) : statement->holds(NodeKind::Return))
        return false;
    }
    return true;
  };
  if (const FunctionDefinition* main = program.main()) gather(gather, *main->body());
  forEach<BuiltinCall>(&program, Trait::MemoryBuiltin, [&](const BuiltinCall& call) {
    if (call.builtin() == Builtin::Barrier && std::ranges::find(wellPlaced, &call) == wellPlaced.end())
      diagnostics.error(call.span,
                        "in a tessellation control shader, 'barrier()' must stand directly in 'main', outside any "
                        "branch or loop and before any 'return'");
  });
}

void checkWriteOnlyReads(const Node* node, bool read, Diagnostics& diagnostics) {
  if (!node || !node->holds(Trait::BufferUse)) return;
  if (node->isExpression()) {
    const auto* expression = static_cast<Expr>(node);
    const Variable* root = read ? rootVariable(expression) : nullptr;
    if (root && root->storage == Storage::Buffer && memoryFlagsOf(expression).has(Flag::WriteOnly))
      diagnostics.error(node->span, "this is writeonly, so it cannot be read")
          .note(root->span, "its block is declared here");
  }
  const auto children = node->children();
  for (std::size_t i = 0; i < children.size(); ++i) {
    bool reads = !node->is<ArrayLength>();
    if (node->isExpression() && i == 0 && selectionBase(static_cast<Expr>(node)))
      reads = false;
    else if (const auto* assignment = node->as<Assign>())
      reads = i == 1 || assignment->op;
    else if (const auto* call = node->as<Call>())
      reads = call->function->parameters[i]->storage != Storage::OutParameter;
    else if (const auto* builtin = node->as<BuiltinCall>())
      reads = !writesChild(*builtin, i) || isMemoryAtomic(builtin->builtin());
    checkWriteOnlyReads(children[i], reads, diagnostics);
  }
}

Span firstWrite(const Program& program, BuiltinVariable builtin) {
  if (!program.info->mentionedBuiltins.has(builtin)) return {};
  Span first;
  forEach<VariableRef>(&program, Trait::BuiltinUse, [&](const VariableRef& reference) {
    if (reference.variable->builtin == builtin && reference.variable->written && !first.known()) first = reference.span;
  });
  return first;
}

void checkPixelLocalRestrictions(const Program& program, const Variable& plane, Diagnostics& diagnostics) {
  const auto refuse = [&](Span span, std::string_view what) {
    if (span.known())
      diagnostics.error(span, "a shader with pixel local storage cannot {}", what)
          .note(plane.span, "a plane is declared here");
  };
  forEach<Jump>(&program, Trait::Discard, [&](const Jump& jump) { refuse(jump.span, "discard"); });
  forEach<Return>(program.main(), [&](const Return& exit) { refuse(exit.span, "return from 'main'"); });
  refuse(firstWrite(program, BuiltinVariable::FragDepth), "write gl_FragDepth");
  refuse(firstWrite(program, BuiltinVariable::SampleMask), "write gl_SampleMask");
}

void checkFragmentRules(const ParsedShader& shader, Diagnostics& diagnostics) {
  const Program& program = *shader.program;
  const ShaderInfo& info = *program.info;
  if (const Span depth = info.layout.earlyFragmentTests ? firstWrite(program, BuiltinVariable::FragDepth) : Span{};
      depth.known())
    diagnostics.error(depth, "gl_FragDepth cannot be written once early fragment tests are on");
  const auto plane =
      std::ranges::find(shader.interface, TypeKind::PixelLocal, [](const Variable* each) { return each->type->kind; });
  if (plane != shader.interface.end()) checkPixelLocalRestrictions(program, **plane, diagnostics);

  const bool coherent =
      info.extensions.enabled.hasAny({Extension::ExtShaderFramebufferFetch, Extension::NvShaderFramebufferFetch});
  if (coherent || !info.mentionedBuiltins.has(BuiltinVariable::LastFragData)) return;
  bool redeclared = false;
  program.forEachGlobal(
      [&](const Variable& global) { redeclared = redeclared || global.qualifiers.flags.has(Flag::NonCoherent); });
  if (!redeclared)
    diagnostics.error(
        firstMention(program, BuiltinVariable::LastFragData),
        "without coherent framebuffer fetch, gl_LastFragData must be redeclared with 'layout(noncoherent)'");
}

}  // namespace

void validateStageRules(const ParsedShader& shader, Diagnostics& diagnostics) {
  const Program& program = *shader.program;
  checkLayoutIsComplete(shader, diagnostics);
  checkWriteOnlyReads(&program, true, diagnostics);
  if (program.info->stage == Stage::TessControl) checkControlBarriers(program, diagnostics);
  if (program.info->stage == Stage::Fragment) checkFragmentRules(shader, diagnostics);
}

}  // namespace refract::front
