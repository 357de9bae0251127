// Reports what SPIR-V for Vulkan cannot express. It changes nothing.

#include "core/ast/walk.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

// The universal limits of SPIR-V, and the operands that fit in one instruction.
constexpr std::uint32_t kMostParameters = 255;
constexpr std::uint32_t kDeepestNesting = 1023;
constexpr std::uint32_t kMostCases = 16383;
constexpr std::uint32_t kMostElements = 65532;

// The first branch or loop that lies inside too many others.
const Node* findTooDeep(const Node* node, std::uint32_t nesting) {
  if (!node || nesting + node->depth <= kDeepestNesting) return nullptr;
  if (node->is<If>() || node->is<Loop>() || node->is<Switch>() || node->is<Conditional>()) ++nesting;
  if (nesting > kDeepestNesting) return node;
  for (const Node* child : node->children())
    if (const Node* found = findTooDeep(child, nesting)) return found;
  return nullptr;
}

void checkLimits(const Program* program, Diagnostics& diagnostics) {
  for (const Stmt item : program->items()) {
    const auto* definition = item->as<FunctionDefinition>();
    if (definition && definition->function->parameters.size() > kMostParameters)
      diagnostics.error(definition->function->span, "SPIR-V allows a function at most {} parameters", kMostParameters);
  }
  if (const Node* deep = findTooDeep(program, 0))
    diagnostics.error(deep->span, "SPIR-V allows branches and loops to nest at most {} deep, and each 'else if' counts",
                      kDeepestNesting);
  forEach<Switch>(program, [&](const Switch& selection) {
    if (std::ranges::count(selection.body()->children(), NodeKind::Case, &Node::kind) > kMostCases)
      diagnostics.error(selection.selector()->span, "SPIR-V allows a switch at most {} cases", kMostCases);
  });
  forEach<Construct>(program, Trait::ArrayValue, [&](const Construct& constructor) {
    if (constructor.childCount > kMostElements)
      diagnostics.error(constructor.span, "SPIR-V allows a constructor at most {} arguments", kMostElements);
  });
}

const Program* checkSpirvSupport(const Program* program, PassContext& context) {
  checkLimits(program, context.diagnostics);
  if (!program->info->enabled(Extension::ExtYuvTarget)) return program;
  program->forEachGlobal([&](const Variable& global) {
    if (global.qualifiers.flags.has(Flag::Yuv))
      context.diagnostics.error(global.span, "the SPIR-V output cannot express the 'yuv' output of {}",
                                nameOf(Extension::ExtYuvTarget));
  });
  return program;
}

}  // namespace

const Pass kCheckSpirvSupport{
    .name = "check-spirv-support",
    .summary = "Reports what SPIR-V for Vulkan cannot express.",
    .run = checkSpirvSupport,
};

}  // namespace refract
