// Vulkan counts vertices as OpenGL does, but instances from the base instance.
//   gl_VertexID  ->  gl_VertexIndex
//   gl_InstanceID  ->  gl_InstanceIndex - refract_baseInstance

#include "core/ast/rewriter.h"
#include "core/passes/vulkan/vulkan_passes.h"

namespace refract {
namespace {

const Program* vertexInstanceIndex(const Program* program, PassContext& context) {
  Builder& b = context.b;
  Variable* vertexIndex = nullptr;
  Variable* instanceIndex = nullptr;
  return rewrite<VariableRef>(program, b, Trait::BuiltinUse, [&](const VariableRef& reference) -> Expr {
    const auto renamed = [&](Variable*& index, std::string_view name) {
      if (!index) index = b.tree().copyOf(*reference.variable);
      index->name = name;
      return b.ref(index);
    };
    if (reference.variable->builtin == BuiltinVariable::VertexId) return renamed(vertexIndex, "gl_VertexIndex");
    if (reference.variable->builtin != BuiltinVariable::InstanceId) return &reference;
    return b.sub(renamed(instanceIndex, "gl_InstanceIndex"), b.driverUniform(Driver::BaseInstance));
  });
}

}  // namespace

const Pass kVertexInstanceIndex{
    .name = "vertex-instance-index",
    .summary = "Derives gl_VertexID and gl_InstanceID from Vulkan's indices.",
    .role = PassRole::Corrective,
    .stages = Stage::Vertex,
    .triggers = Trait::BuiltinUse,
    .run = vertexInstanceIndex,
};

}  // namespace refract
