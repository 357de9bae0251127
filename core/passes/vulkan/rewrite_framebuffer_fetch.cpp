// Reads what the target holds from input attachments, numbered by location. Depth and stencil follow the colours.
//   inout vec3 color;  ->  out vec3 color;  in vec4 attachment0;  void main() { color = vec3(attachment0); ... }
//   gl_LastFragData[1]  ->  lastFragData[1], a global that `main` fills likewise
// To the writer, an input attachment is a gl_LastFragColor that has a binding.

#include <map>

#include "core/ast/edit.h"
#include "core/passes/common/builtin_uses.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

class FetchRewriter {
public:
  FetchRewriter(const Program* program, Builder& b) : program_(program), b_(b) {}

  const Program* run() {
    std::vector<const Variable*> fetched;
    program_->forEachGlobal([&](const Variable& global) {
      if (global.storage == Storage::Fetched) fetched.push_back(&global);
    });
    for (const Variable* variable : fetched) makeOutputOf(*variable);

    using enum BuiltinVariable;
    const BuiltinVariables used = usedBuiltins(program_);
    const std::int32_t colors = program_->info->limits->maxDrawBuffers;
    if (used.has(LastFragData)) makeGlobalOf(LastFragData, "lastFragData", 0);
    if (used.has(LastFragColor)) makeGlobalOf(LastFragColor, "lastFragColor", 0);
    if (used.has(LastFragDepth)) makeGlobalOf(LastFragDepth, "lastFragDepth", colors);
    if (used.has(LastFragStencil)) makeGlobalOf(LastFragStencil, "lastFragStencil", colors + 1);
    return prependItems(runAtStart(program_, b_, loads_), b_, declarations_);
  }

private:
  void makeOutputOf(const Variable& fetched) {
    Variable* output = b_.tree().copyOf(fetched);
    output->storage = Storage::Output;
    output->qualifiers.flags -= Flag::NonCoherent;
    program_ = substituteVariables(program_, b_, Trait::InputOutputUse,
                                   [&](const Variable& variable) { return &variable == &fetched ? output : nullptr; });
    b_.at(fetched.span);
    load(*output, fetched.slot.location, output->type->scalar);
  }

  void makeGlobalOf(BuiltinVariable which, std::string_view name, std::int32_t first) {
    const Variable& builtin = *findBuiltin(program_, which);
    const Type* type =
        builtin.type->isArray() ? b_.tree().arrayOf(kVec4, usedLengthOf(program_, builtin)) : builtin.type;
    const Variable* global = b_.at({}).variable(name, type, builtin.precision, Storage::Global);
    program_ = replaceBuiltin(program_, b_, which, [&] { return b_.ref(global); });
    declarations_.push_back(b_.at({}).declare(global));
    load(*global, first, which == BuiltinVariable::LastFragStencil ? Scalar::Uint : Scalar::Float);
  }

  void load(const Variable& target, std::int32_t first, Scalar stored) {
    for (std::int32_t i = 0; i < static_cast<std::int32_t>(target.type->flatLength()); ++i) {
      const Expr element = target.type->isArray() ? b_.index(b_.ref(&target), b_.literal(i)) : b_.ref(&target);
      const Expr texel = b_.ref(attachment(first + i, stored));
      loads_.push_back(b_.store(element, element->type == texel->type ? texel : b_.construct(element->type, {texel})));
    }
  }

  const Variable* attachment(std::int32_t index, Scalar scalar) {
    const Variable*& known = attachments_[index];
    if (known) return known;
    Variable* made =
        b_.variable("attachment" + std::to_string(index), vectorType(scalar, 4), Precision::High, Storage::Input);
    made->builtin = BuiltinVariable::LastFragColor;
    made->slot.binding = made->qualifiers.binding = index;
    declarations_.push_back(b_.declare(made));
    return known = made;
  }

  const Program* program_;
  Builder& b_;
  std::map<std::int32_t, const Variable*> attachments_;
  std::vector<Stmt> declarations_;
  std::vector<Stmt> loads_;
};

const Program* rewriteFramebufferFetch(const Program* program, PassContext& context) {
  return FetchRewriter(program, context.b).run();
}

}  // namespace

const Pass kRewriteFramebufferFetch{
    .name = "rewrite-framebuffer-fetch",
    .summary = "Reads inout outputs and gl_LastFragData from input attachments.",
    .stages = Stage::Fragment,
    .needs = Fact::ConstantGlobals,
    .run = rewriteFramebufferFetch,
};

}  // namespace refract
