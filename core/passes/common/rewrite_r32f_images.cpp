// Exchanges floats in an image without float atomics, which many devices lack. The host binds an r32ui view.
//   layout(r32f) image2D m;  imageAtomicExchange(m, p, x)
//   ->  layout(r32ui) uimage2D m;  uintBitsToFloat(imageAtomicExchange(m, p, floatBitsToUint(x)))

#include "core/passes/common/opaque_chain.h"
#include "core/passes/common/opaque_passes.h"

namespace refract {
namespace {

bool isR32f(const Variable& variable) { return variable.qualifiers.format == ImageFormat::R32f; }

class ImageRewriter final : public Rewriter {
public:
  ImageRewriter(const Program* program, Builder& b)
      : Rewriter(b, {Trait::OpaqueValue, traitOf(NodeKind::Declarator)}), images_(program->symbolCount) {}

private:
  const Node* enter(const Node& node) override {
    const auto* call = node.as<BuiltinCall>();
    const bool takesImage = call && call->childCount > 1 && call->arguments()[0]->type->isImage();
    return takesImage && isR32f(*rootVariable(call->arguments()[0])) ? accessBits(*call) : Rewriter::enter(node);
  }

  const Node* leave(const Node& node) override {
    Builder& b = builder();
    if (const auto* reference = node.as<VariableRef>(); reference && isR32f(*reference->variable))
      return b.ref(images_[reference->variable->id]);
    const auto* declarator = node.as<Declarator>();
    if (!declarator || !isR32f(*declarator->variable)) return &node;
    Variable* image = b.tree().copyOf(*declarator->variable);
    const Type* ofBits = textureType(TypeKind::Image, Scalar::Uint, image->type->innermost()->shape);
    image->type = b.tree().withInnermost(image->type, ofBits);
    image->qualifiers.format = ImageFormat::R32ui;
    image->precision = Precision::High;
    images_[declarator->variable->id] = image;
    return b.declarator(image, nullptr);
  }

  Expr accessBits(const BuiltinCall& call) {
    std::vector<Expr> arguments = call.arguments().toVector();
    for (Expr& argument : arguments) argument = visit(argument);
    Builder& b = builder().at(call.span);
    if (call.builtin() != Builtin::ImageLoad) arguments.back() = b.call(Builtin::FloatBitsToUint, {arguments.back()});
    const Expr access = b.call(call.builtin(), arguments);
    if (call.builtin() == Builtin::ImageStore) return access;
    if (call.builtin() != Builtin::ImageLoad) return b.call(Builtin::UintBitsToFloat, {access});
    // The alpha that the format lacks reads as 1, and the bits of 1u are not those of 1.0.
    const Expr red = b.call(Builtin::UintBitsToFloat, {b.swizzle(access, "x")});
    return b.construct(kVec4, {red, b.literal(0.0F), b.literal(0.0F), b.literal(1.0F)});
  }

  std::vector<const Variable*> images_;  // by the id of the r32f image
};

const Program* rewriteR32fImages(const Program* program, PassContext& context) {
  return declaresGlobal(program, isR32f) ? ImageRewriter(program, context.b).run(program) : program;
}

}  // namespace

const Pass kRewriteR32fImages{
    .name = "rewrite-r32f-images",
    .summary = "Declares r32f images as r32ui, for devices without float atomics; the host must bind them as such.",
    .role = PassRole::Workaround,
    .triggers = Trait::MemoryBuiltin,
    .needs = {Fact::NoOpaqueParameters, Fact::NoPixelLocalStorage},

    .run = rewriteR32fImages,
};

}  // namespace refract
