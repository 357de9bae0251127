// Keeps each plane in an output that is read by framebuffer fetch, or else in an image. Loads and stores become calls,
// so a stored value is worked out before any barrier.
//   pixelLocalStoreANGLE(p, pixelLocalLoadANGLE(p) * 0.5)  ->  pStore(pLoad() * 0.5)

#include <algorithm>

#include "core/ast/edit.h"
#include "core/ast/resources.h"
#include "core/ast/rewriter.h"
#include "core/passes/common/common_passes.h"
#include "core/passes/common/opaque_passes.h"
#include "core/passes/common/pixel_local_planes.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

bool isPlane(const Type* type) { return type->kind == TypeKind::PixelLocal; }

class PlaneRewriter final : public Rewriter {
public:
  explicit PlaneRewriter(PassContext& context)
      : Rewriter(context.b,
                 {Trait::MemoryBuiltin, traitOf(NodeKind::Declarator), traitOf(NodeKind::PrecisionStatement)}),
        context_(context),
        b_(context.b),
        hlsl_(context.target == Target::Hlsl || context.target == Target::Hlsl3),
        byImages_(hlsl_ || context.options.pixelLocalByImages) {}

  const Program* lower(const Program* program) {
    program = specializeFunctions(program, b_, [](const Type* type) { return isPlane(type); });
    program->forEachGlobal([this](const Variable& global) {
      if (isPlane(global.type)) planes_.push_back({.variable = &global});
    });
    if (planes_.empty()) return run(program);
    std::ranges::sort(planes_, {}, [](const Plane& plane) { return plane.variable->qualifiers.binding; });
    return byImages_ ? lowerToImages(program) : lowerToOutputs(program);
  }

private:
  struct Plane {
    const Variable* variable = nullptr;
    LoweredPlane lowered{};
  };

  const Program* lowerToImages(const Program* program) {
    const Variable* position =
        b_.at({}).variable("pixel", vectorType(Scalar::Int, 2), Precision::High, Storage::Global);
    for (Plane& plane : planes_)
      plane.lowered = lowerPlaneToImage(*plane.variable, b_.at(plane.variable->span).ref(position), context_);
    program = run(program);

    // HLSL orders fragments by the type of the image, without calls.
    const bool interlocks = context_.options.coherentFetch && !hlsl_;
    const Expr window = b_.at({}).swizzle(b_.builtin(BuiltinVariable::FragCoord), "xy");
    const Stmt locate = b_.store(b_.ref(position), b_.construct(position->type, {b_.call(Builtin::Floor, {window})}));
    const Stmt begin = interlocks ? b_.statement(b_.call(Builtin::BeginInterlock, {})) : nullptr;
    if (interlocks) program = runAtEnd(program, b_, {b_.statement(b_.call(Builtin::EndInterlock, {}))});
    program = runAtStart(program, b_, {locate, begin});

    ShaderInfo info = *program->info;
    info.layout.earlyFragmentTests = true;
    info.mentionedBuiltins |= BuiltinVariable::FragCoord;
    return withInfo(prependItems(program, b_, {b_.at({}).declare(position)}), b_, info);
  }

  const Program* lowerToOutputs(const Program* program) {
    std::vector<Stmt> loads;
    std::vector<Stmt> stores;  // of every plane, since an output that is not written is undefined
    for (Plane& plane : planes_) {
      checkLocationIsFree(*program, *plane.variable);
      b_.at(plane.variable->span);
      plane.lowered = lowerPlaneToOutput(*plane.variable, context_);
      loads.push_back(plane.lowered.atStart);
      stores.push_back(plane.lowered.atEnd);
    }
    program = kExplicitOutputLocations.run(program, context_);  // an output may lack one only while it is alone
    program = runAtEnd(runAtStart(run(program), b_, loads), b_, stores);

    ShaderInfo info = *program->info;
    const Extension fetch = context_.options.coherentFetch ? Extension::ExtShaderFramebufferFetch
                                                           : Extension::ExtShaderFramebufferFetchNonCoherent;
    info.extensions.mentioned |= fetch;
    info.extensions.enabled |= fetch;
    return withInfo(program, b_, info);
  }

  void checkLocationIsFree(const Program& program, const Variable& plane) {
    const std::int32_t location = locationOfPlane(plane, *program.info->limits);
    program.forEachGlobal([&](const Variable& global) {
      const bool output = global.storage == Storage::Output || global.storage == Storage::Fetched;
      const std::int32_t first = global.slot.location;
      if (output && !global.isBuiltin() && first <= location &&
          location < first + static_cast<std::int32_t>(locationCountOf(global.type)))
        context_.diagnostics
            .error(plane.span, "'{}' needs colour attachment {}, which an output has", plane.name, location)
            .note(global.span, "that output is declared here");
    });
  }

  const LoweredPlane& loweredFor(const Variable* plane) const {
    return std::ranges::find(planes_, plane, &Plane::variable)->lowered;
  }

  // Each helper is defined where it is first called, so that none is unused.
  const Function* helper(Stmt definition) {
    if (std::ranges::find(defined_, definition) == defined_.end()) b_.declareGlobal(defined_.emplace_back(definition));
    return definition->cast<FunctionDefinition>().function;
  }

  const Node* leave(const Node& node) override {
    if (const auto* given = node.as<PrecisionStatement>()) return isPlane(given->type) ? nullptr : &node;
    if (const auto* declaration = node.as<Declaration>()) {
      const Variable* variable = declaration->declarators()[0]->variable;
      return isPlane(variable->type) ? loweredFor(variable).declarations : &node;
    }
    const auto* call = node.as<BuiltinCall>();
    if (!call || call->childCount == 0 || !isPlane(call->arguments()[0]->type)) return &node;
    return access(call->arguments()[0], call->childCount > 1 ? call->arguments()[1] : nullptr);
  }

  Expr access(Expr plane, Expr stored) {
    if (const auto* comma = plane->as<Binary>()) return b_.comma(comma->left(), access(comma->right(), stored));
    const LoweredPlane& lowered = loweredFor(rootVariable(plane));
    return stored ? b_.call(helper(lowered.store), {stored}) : b_.call(helper(lowered.load), {});
  }

  PassContext& context_;
  Builder& b_;
  bool hlsl_;
  bool byImages_;
  std::vector<Plane> planes_;  // in the order of their bindings
  std::vector<Stmt> defined_;
};

}  // namespace

const Pass kRewritePixelLocalStorage{
    .name = "rewrite-pixel-local-storage",
    .summary = "Keeps pixel local planes in outputs read by framebuffer fetch, or in images.",
    .stages = Stage::Fragment,
    .skipReason = [](const ShaderInfo& info, Target, const TargetOptions&) -> std::string_view {
      return info.enabled(Extension::AngleShaderPixelLocalStorage) ? "" : "the shader has no pixel local storage";
    },
    .needs = {Fact::ConstantGlobals, Fact::SingleDeclarators},
    .gives = Fact::NoPixelLocalStorage,
    .perTarget = true,
    .run = [](const Program* program, PassContext& context) { return PlaneRewriter(context).lower(program); },
};

}  // namespace refract
