#include "core/ast/memory_layout.h"
#include "core/ast/walk.h"
#include "core/front/validate/checks.h"

namespace refract::front {
namespace {

constexpr std::uint32_t kMaxExpressionDepth = 256;
constexpr std::size_t kMaxParameters = 255;
constexpr std::uint64_t kMaxVariableBytes = std::uint64_t{2} << 30;
constexpr std::uint64_t kMaxPrivateBytes = std::uint64_t{64} << 10;
constexpr std::uint64_t kMaxTotalPrivateBytes = std::uint64_t{16} << 20;

void checkDepth(const Node* node, Diagnostics& diagnostics) {
  if (!node || node->depth <= kMaxExpressionDepth) return;
  if (node->isExpression()) {
    diagnostics.error(node->span, "WebGL lets an expression be {} operators deep at most", kMaxExpressionDepth);
    return;
  }
  for (const Node* child : node->children()) checkDepth(child, diagnostics);
}

class SizeCheck {
public:
  explicit SizeCheck(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  void add(const Variable& variable) {
    const bool isPrivate = variable.storage != Storage::Uniform && variable.storage != Storage::Buffer;
    if (variable.type->isBasic() && !isPrivate) return;
    const std::uint64_t bytes =
        isPrivate ? std::uint64_t{variable.type->components} * sizeof(Value) : layoutOf(variable.type, {}).size;
    const std::uint64_t limit = isPrivate ? kMaxPrivateBytes : kMaxVariableBytes;
    if (bytes > limit) {
      diagnostics_.error(variable.span, "'{}' takes {} bytes, and WebGL allows it {}", variable.name, bytes, limit);
    } else if (isPrivate && total_ <= kMaxTotalPrivateBytes) {
      total_ += bytes;
      if (total_ > kMaxTotalPrivateBytes)
        diagnostics_.error(variable.span, "with '{}' the variables take more than the {} bytes that WebGL allows",
                           variable.name, kMaxTotalPrivateBytes);
    }
  }

private:
  Diagnostics& diagnostics_;
  std::uint64_t total_ = 0;
};

}  // namespace

void validateWebGlLimits(const ParsedShader& shader, Diagnostics& diagnostics) {
  const Program& program = *shader.program;
  checkDepth(&program, diagnostics);
  SizeCheck sizes(diagnostics);
  forEach<Declarator>(&program, [&](const Declarator& declarator) { sizes.add(*declarator.variable); });
  for (const Stmt item : program.items()) {
    const auto* definition = item->as<FunctionDefinition>();
    if (!definition) continue;
    const Function& function = *definition->function;
    if (function.parameters.size() > kMaxParameters)
      diagnostics.error(function.span, "WebGL lets a function have {} parameters at most", kMaxParameters);
    for (const Variable* parameter : function.parameters) sizes.add(*parameter);
  }
}

}  // namespace refract::front
