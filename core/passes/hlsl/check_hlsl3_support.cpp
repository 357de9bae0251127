// Shader model 3 computes in floats, and has plain 2D, 3D and cube textures and a few registers.

#include "core/ast/hlsl3_layout.h"
#include "core/ast/resources.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

constexpr std::int32_t kVaryings = 9;  // a tenth is the copy of the clip position
constexpr std::int32_t kRenderTargets = 4;
constexpr std::int32_t kPixelSamplers = 16;
constexpr std::int32_t kVertexSamplers = 4;
constexpr std::int32_t kPixelConstants = 224;
constexpr std::int32_t kVertexConstants = 256;

bool isExpressible(const BuiltinCall& call) {
  using enum Builtin;
  const Builtin builtin = call.builtin();
  if (isTextureLookup(builtin)) return builtin < TexelFetch && !textureArgumentsOf(call).offset;
  if (builtin == RoundEven || (builtin >= IsNan && builtin <= UnpackUnorm4x8)) return false;
  return builtin <= Not || isDerivative(builtin) || builtin == Modf;
}

bool isExpressible(BuiltinVariable builtin) {
  using enum BuiltinVariable;
  constexpr BuiltinVariables kExpressible{Position, PointSize, FragCoord, FrontFacing, PointCoord, FragDepth};
  return kExpressible.has(builtin);
}

bool isPlainSampler(const Type* type) {
  using enum TextureShape;
  const TextureShape shape = type->shape;
  return type->isSampler() && type->scalar == Scalar::Float && !type->shadow &&
         (shape <= Cube || shape == External || shape == Video);
}

bool worksOnBits(const Node& node) {
  if (const auto* unary = node.as<Unary>()) return unary->op == UnaryOp::Complement;
  std::optional<BinaryOp> op;
  if (const auto* binary = node.as<Binary>()) op = binary->op;
  if (const auto* assign = node.as<Assign>()) op = assign->op;
  return op >= BinaryOp::ShiftLeft && op <= BinaryOp::BitOr;
}

bool isBeyondFloats(const Expression& expression) {
  constexpr std::int32_t kLargestExact = 1 << 24;
  if (!expression.constant || !expression.type->innermost()->isBasic(Scalar::Int)) return false;
  return std::ranges::any_of(std::span(expression.constant, expression.type->components), [](Value value) {
    return value.asInt() > kLargestExact || value.asInt() < -kLargestExact;
  });
}

bool holdsUint(const Type* type) {
  type = type->innermost();
  if (!type->isStruct()) return type->isBasic(Scalar::Uint);
  return std::ranges::any_of(type->structure->fields, holdsUint, &Field::type);
}

class Checker {
public:
  Checker(Stage stage, Diagnostics& diagnostics) : isVertex_(stage == Stage::Vertex), diagnostics_(diagnostics) {}

  void check(const Node* node) {
    if (!node) return;
    const std::string feature = missingFor(*node);
    if (!feature.empty() && std::ranges::count(reported_, feature) == 0)
      diagnostics_.error(node->span, "the HLSL 3.0 output cannot express {}", reported_.emplace_back(feature));
    for (const Node* child : node->children()) check(child);
  }

private:
  std::string missingFor(const Node& node) const {
    if (node.is<Switch>()) return "switch statements";
    if (const auto* declarator = node.as<Declarator>()) {
      const Variable& variable = *declarator->variable;
      if (holdsUint(variable.type)) return "unsigned integers";
      return variable.storage == Storage::Output ? missingFor(variable) : "";
    }
    if (!node.isExpression()) return {};
    if (node.is<Literal>() && isBeyondFloats(node.cast<Literal>())) return "integers beyond 2^24";
    if (worksOnBits(node)) return "operators on bits";
    if (const auto* call = node.as<BuiltinCall>(); call && !isExpressible(*call))
      return fmt::format("{}()", call->overload->name);
    if (const auto* reference = node.as<VariableRef>())
      if (std::string feature = missingFor(*reference->variable); !feature.empty()) return feature;
    return static_cast<Expr>(&node)->type->isBasic(Scalar::Uint) ? "unsigned integers" : "";
  }

  std::string missingFor(const Variable& variable) const {
    const Type* type = variable.type->innermost();
    if (variable.isBuiltin()) return isExpressible(variable.builtin) ? "" : std::string(variable.name);
    if (type->isOpaque() && !isPlainSampler(type)) return std::string(type->name);
    switch (variable.storage) {
      case Storage::Buffer: return "storage blocks or atomic counters";
      case Storage::Uniform: return variable.isBlock() ? "uniform blocks" : missingForUniform(variable);
      case Storage::Driver: return variable.slot.offset > kLastDriverOffset ? std::string(variable.name) : "";
      case Storage::Input: return isVertex_ ? "" : missingForVarying(variable);
      case Storage::Output: return isVertex_ ? missingForVarying(variable) : missingForTarget(variable);
      default: return {};
    }
  }

  std::string missingForUniform(const Variable& uniform) const {
    const bool isSampler = uniform.type->holdsOpaque;
    const std::uint64_t end = isSampler ? uniform.slot.binding + uniform.type->flatLength()
                                        : hlsl3RegisterAt(uniform.slot.hlslOffset) + hlsl3RegisterCountOf(uniform.type);
    const std::int32_t samplers = isVertex_ ? kVertexSamplers : kPixelSamplers;
    const std::uint64_t limit = isSampler ? samplers : (isVertex_ ? kVertexConstants : kPixelConstants);
    return end > limit ? fmt::format("more than {} {} registers", limit, isSampler ? "sampler" : "constant") : "";
  }

  static std::string missingForVarying(const Variable& varying) {
    const Qualifiers& of = varying.qualifiers;
    if (varying.isBlock()) return "input and output blocks";
    if (of.interpolation > Interpolation::Smooth) return fmt::format("{} interpolation", nameOf(of.interpolation));
    if (of.flags.has(Flag::Sample)) return "sample interpolation";
    return varying.slot.location + locationCountOf(varying.type) > kVaryings
               ? fmt::format("more than {} varying vectors", kVaryings)
               : "";
  }

  static std::string missingForTarget(const Variable& output) {
    if (output.type->innermost()->isInteger()) return "integer outputs";
    if (output.qualifiers.index == 1) return "dual-source blending";
    return output.slot.location + locationCountOf(output.type) > kRenderTargets
               ? fmt::format("more than {} draw buffers", kRenderTargets)
               : "";
  }

  static constexpr std::int32_t kLastDriverOffset = offsetof(DriverUniforms, baseInstance);

  bool isVertex_;
  Diagnostics& diagnostics_;
  std::vector<std::string> reported_;
};

const Program* checkHlsl3Support(const Program* program, PassContext& context) {
  if (program->info->stage == Stage::Compute) {
    context.diagnostics.error(program->main()->function->span, "the HLSL 3.0 output has no compute shaders");
  } else {
    Checker(program->info->stage, context.diagnostics).check(program);
  }
  return program;
}

}  // namespace

const Pass kCheckHlsl3Support{
    .name = "check-hlsl3-support",
    .summary = "Reports the features and sizes that shader model 3 cannot express.",
    .skipReason = onlyForHlsl3,
    .run = checkHlsl3Support,
};

}  // namespace refract
