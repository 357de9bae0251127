// The host draws each instance once for every view, and the vertex shader works out which is which.
//   gl_ViewID_OVR  ->  a flat varying, set to uint(gl_InstanceID) % views
//   gl_InstanceID  ->  a global, set to int(uint(gl_InstanceID) / views)

#include "core/ast/edit.h"
#include "core/ast/resources.h"
#include "core/passes/common/builtin_uses.h"
#include "core/passes/common/common_passes.h"
#include "core/passes/idioms.h"

namespace refract {
namespace {

constexpr BuiltinVariableInfo kLayerOutput{"gl_Layer", BuiltinVariable::Layer, Storage::Output, Precision::High, kInt,
                                           {}};
constexpr BuiltinVariableInfo kViewportOutput{
    "gl_ViewportIndex", BuiltinVariable::ViewportIndex, Storage::Output, Precision::High, kInt, {}};

std::string_view whyNoEmulatedViews(const ShaderInfo& info, Target target, const TargetOptions& options) {
  constexpr Extensions kMultiview{Extension::OvrMultiview, Extension::OvrMultiview2};
  const bool named = (info.extensions.mentioned & info.extensions.enabled).hasAny(kMultiview);
  if (!named && !info.mentionedBuiltins.has(BuiltinVariable::ViewId)) return "the shader does not enable OVR_multiview";
  return target == Target::Essl && options.nativeMultiview ? "the driver has OVR_multiview" : "";
}

// It takes the last location, which both stages can agree on without seeing each other.
const Variable* makeViewVarying(const Program& program, PassContext& context) {
  const Storage storage = program.info->stage == Stage::Vertex ? Storage::Output : Storage::Input;
  Variable* view = context.b.variable("refract_viewId", kUint, Precision::High, storage);
  view->qualifiers.interpolation = Interpolation::Flat;
  view->slot.location = program.info->limits->maxVaryingVectors - 1;
  view->mentioned = true;
  program.forEachGlobal([&](const Variable& global) {
    if (global.storage == storage && global.slot.location != kUnassigned &&
        global.slot.location + static_cast<std::int32_t>(locationCountOf(global.type)) > view->slot.location)
      context.diagnostics.error(global.span, "emulating OVR_multiview needs the last varying location, which '{}' has",
                                global.name);
  });
  return view;
}

// A negative base layer asks for views side by side, in viewports. Only ESSL can choose those.
Stmt selectView(PassContext& context, Expr view) {
  Builder& b = context.b;
  const Expr base = b.driverUniform(Driver::BaseLayer);
  const Expr index = b.construct(kInt, {view});
  const Stmt toLayer = b.store(b.ref(b.tree().builtinVariable(kLayerOutput)), b.add(base, index));
  if (context.target != Target::Essl) return toLayer;
  return b.ifElse(b.binary(BinaryOp::Less, base, b.literal(0)),
                  b.store(b.ref(b.tree().builtinVariable(kViewportOutput)), index), toLayer);
}

const Program* splitInstanceId(const Program* program, PassContext& context, const Variable* view) {
  Builder& b = context.b;
  const Variable* instance = b.variable("instanceId", kInt, Precision::High, Storage::Global);
  program = replaceBuiltin(program, b, BuiltinVariable::InstanceId, [&] { return b.ref(instance); });
  b.at({});
  const Expr drawn = b.construct(kUint, {b.builtin(BuiltinVariable::InstanceId)});
  const Expr views = b.literal(static_cast<std::uint32_t>(std::max(program->info->layout.viewCount, 1)));
  const bool selects = context.options.selectViewInVertex;
  program = runAtStart(program, b,
                       {b.store(b.ref(view), b.binary(BinaryOp::Remainder, drawn, views)),
                        b.store(b.ref(instance), b.construct(kInt, {b.div(drawn, views)})),
                        selects ? selectView(context, b.ref(view)) : nullptr});
  if (selects) program = withMentioned(program, b, BuiltinVariable::Layer);
  program = withMentioned(program, b, BuiltinVariable::InstanceId);
  return prependItems(program, b, {b.at({}).declare(instance)});
}

const Program* emulateInstancedMultiview(const Program* program, PassContext& context) {
  Builder& b = context.b;
  const Stage stage = program->info->stage;
  if (stage != Stage::Vertex && !program->info->mentionedBuiltins.has(BuiltinVariable::ViewId)) return program;
  if (program->info->linkedStages.hasAny(kGraphicsStages - Stages{Stage::Vertex, Stage::Fragment})) {
    context.diagnostics.error(program->main()->function->span,
                              "OVR_multiview can be emulated only in a program of a vertex and a fragment shader");
    return program;
  }
  const Variable* view = makeViewVarying(*program, context);
  program = replaceBuiltin(program, b, BuiltinVariable::ViewId, [&] { return b.ref(view); });
  if (stage == Stage::Vertex) program = splitInstanceId(program, context, view);
  return prependItems(program, b, {b.at({}).declare(view)});
}

}  // namespace

const Pass kEmulateInstancedMultiview{
    .name = "emulate-instanced-multiview",
    .summary = "Draws OVR_multiview's views as extra instances, and passes the view on in a varying.",
    .stages = kGraphicsStages,
    .skipReason = whyNoEmulatedViews,
    .needs = Fact::ConstantGlobals,
    .perTarget = true,
    .run = emulateInstancedMultiview,
};

}  // namespace refract
