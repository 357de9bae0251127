// Intel's Vulkan driver on Linux has mishandled a switch directly inside another.
//   switch (i) { ... }  ->  if (true) { switch (i) { ... } }

#include "core/ast/rewriter.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

const Program* wrapSwitchInIf(const Program* program, PassContext& context) {
  Builder& b = context.b;
  return rewrite<Switch>(program, b, [&](const Switch& selection) { return b.ifElse(b.literal(true), &selection); });
}

}  // namespace

const Pass kWrapSwitchInIf{
    .name = "wrap-switch-in-if",
    .summary = "Puts 'if (true)' around each switch, for Intel drivers on Linux.",
    .role = PassRole::Workaround,
    .triggers = traitOf(NodeKind::Switch),
    .run = wrapSwitchInIf,
};

}  // namespace refract
