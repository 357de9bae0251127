// A storage block is raw memory in HLSL. It can be read anywhere, but written only by a statement that stores.
//   y = data.n++;  ->  int t = data.n; int u = t++; data.n = t; y = u;

#include "core/ast/hoist.h"
#include "core/passes/hlsl/block_copies.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

class BufferWrites final : public Hoister {
public:
  explicit BufferWrites(Builder& b) : Hoister(b, Trait::BufferUse) {}

private:
  bool chooses(const Expression& expression, Use use) const override {
    if (const auto* store = expression.as<Assign>(); store && !store->op && use == Use::Discarded) return false;
    if (const auto* call = expression.as<BuiltinCall>(); call && isMemoryAtomic(call->builtin())) return false;
    for (std::size_t i = 0; i < expression.childCount; ++i)
      if (writesChild(expression, i) && liesIn(static_cast<Expr>(expression.children()[i]), Storage::Buffer))
        return true;
    return false;
  }

  Expr lower(Expr expression, Use use) override {
    return writeThroughCopies(expression, use, [](Expr place) { return liesIn(place, Storage::Buffer); });
  }
};

}  // namespace

const Pass kIsolateSsboAccesses{
    .name = "isolate-ssbo-accesses",
    .summary = "Leaves plain assignment statements and atomic functions as the only writers of storage blocks.",
    .triggers = Trait::BufferUse,
    .needs = {Fact::NoComma, Fact::NoArrayReturns},
    .run = [](const Program* program, PassContext& context) { return BufferWrites(context.b).run(program); },
};

}  // namespace refract
