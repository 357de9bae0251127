// The bounding box is only a hint, and Vulkan has nobody to give it to.
//   gl_BoundingBox[0] = p;  ->  vec4 boundingBox[2];  boundingBox[0] = p;

#include "core/ast/edit.h"
#include "core/passes/common/builtin_uses.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

const Program* replaceBoundingBox(const Program* program, PassContext& context) {
  const Variable* builtin = findBuiltin(program, BuiltinVariable::BoundingBox);
  if (!builtin) return program;
  Builder& b = context.b;
  const Variable* global = b.variable("boundingBox", builtin->type, builtin->precision, Storage::Global);
  program = replaceBuiltin(program, b, BuiltinVariable::BoundingBox, [&] { return b.ref(global); });
  return prependItems(program, b, {b.at({}).declare(global)});
}

}  // namespace

const Pass kReplaceBoundingBox{
    .name = "replace-bounding-box",
    .summary = "Sends gl_BoundingBox, which Vulkan lacks, to a plain global.",
    .stages = Stage::TessControl,
    .triggers = Trait::BuiltinUse,
    .run = replaceBoundingBox,
};

}  // namespace refract
