// Keeps atomic counters in storage blocks, one for each counter buffer.
//   layout(binding = 1, offset = 8) uniform atomic_uint c[2];  atomicCounterIncrement(c[i])
//   ->  coherent buffer Counters1 { uint words[]; } counters1;  atomicAdd(counters1.words[2 + i + bias], 1u)
// The bias lets the host bind a buffer at an offset that the device cannot align to.

#include <map>

#include "core/ast/edit.h"
#include "core/passes/common/opaque_chain.h"
#include "core/passes/common/opaque_passes.h"

namespace refract {
namespace {

constexpr std::int32_t kWordSize = 4;

bool isCounter(const Type* type) { return type->innermost() == kAtomicCounter; }

class CounterRewriter final : public Rewriter {
public:
  explicit CounterRewriter(Builder& b)
      : Rewriter(b, {Trait::MemoryBuiltin, Trait::OpaqueValue, traitOf(NodeKind::Declarator)}) {}

  const Program* rewrite(const Program* program) {
    program = run(program);
    std::vector<Stmt> declarations;
    declarations.reserve(blocks_.size());
    for (const auto& [binding, block] : blocks_) declarations.push_back(builder().at({}).declare(block));
    return prependItems(program, builder(), declarations);
  }

private:
  const Node* enter(const Node& node) override {
    Builder& b = builder().at(node.span);
    if (node.is<Declarator>() && isCounter(node.cast<Declarator>().variable->type)) return nullptr;
    // Outside its built-ins, nothing can be done with a counter but to drop it.
    if (node.isExpression() && isCounter(static_cast<Expr>(&node)->type))
      return flatIndexOf(static_cast<Expr>(&node), *this, b);
    const auto* call = node.as<BuiltinCall>();
    if (!call) return Rewriter::enter(node);

    const auto add = [&](std::uint32_t amount) {
      return b.call(Builtin::AtomicAdd, {wordOf(call->arguments()[0]), b.literal(amount)});
    };
    switch (call->builtin()) {
      case Builtin::AtomicCounter: return add(0);
      case Builtin::AtomicCounterIncrement: return add(1);
      case Builtin::AtomicCounterDecrement: return b.sub(add(~0U), b.literal(1U));
      case Builtin::MemoryBarrierAtomicCounter: return b.call(Builtin::MemoryBarrierBuffer, {});
      default: return Rewriter::enter(node);
    }
  }

  Expr wordOf(Expr chain) {
    Builder& b = builder();
    const Variable& counter = *rootVariable(chain);
    const Expr first =
        b.literal(kInt, b.arena().make<Value>(Value::of(counter.qualifiers.offset / kWordSize)), Precision::High);
    Expr index = b.add(first, flatIndexOf(chain, *this, b));
    if (index->constant) index = b.literal(kInt, index->constant);
    if (const auto binding = static_cast<std::uint32_t>(counter.qualifiers.binding);
        binding < sizeof(DriverUniforms::counterBias))
      index = b.add(biasOf(binding), index);
    return b.index(b.field(b.ref(blockOf(counter)), 0), index);
  }

  Expr biasOf(std::uint32_t binding) {
    Builder& b = builder();
    const Expr word = b.swizzle(b.driverUniform(Driver::CounterBias), binding < kWordSize ? "x" : "y");
    const Expr shifted = b.binary(BinaryOp::ShiftRight, word, b.literal(binding % kWordSize * 8));
    return b.construct(kInt, {b.binary(BinaryOp::BitAnd, shifted, b.literal(0xFFU))});
  }

  const Variable* blockOf(const Variable& counter) {
    const Variable*& known = blocks_[counter.slot.binding];
    if (known) return known;
    Builder& b = builder();
    const std::string number = std::to_string(counter.qualifiers.binding);
    const Field words{.name = "words",
                      .type = b.tree().arrayOf(kUint, Type::kUnsized),
                      .precision = Precision::High,
                      .qualifiers = {.flags = Flag::Coherent}};
    Struct* structure = b.tree().makeStruct(b.arena().copyText("Counters" + number), {words}, true);
    structure->generated = true;
    Variable* block = b.variable("counters" + number, structure->type, Precision::None, Storage::Buffer);
    block->qualifiers = {.packing = Packing::Std430, .flags = Flag::Coherent};
    block->slot.binding = counter.slot.binding;
    block->mentioned = true;
    return known = block;
  }

  std::map<std::int32_t, const Variable*> blocks_;  // by binding
};

const Program* rewriteAtomicCounters(const Program* program, PassContext& context) {
  return program->info->version < 310 ? program : CounterRewriter(context.b).rewrite(program);
}

}  // namespace

const Pass kRewriteAtomicCounters{
    .name = "rewrite-atomic-counters",
    .summary = "Keeps atomic counters in storage blocks.",
    .needs = {Fact::NoSizedLength, Fact::NoOpaqueParameters},
    .gives = Fact::NoAtomicCounters,
    .run = rewriteAtomicCounters,
};

}  // namespace refract
