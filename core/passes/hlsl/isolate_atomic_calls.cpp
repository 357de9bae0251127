// HLSL's atomic functions hand the old value back through a parameter, so each needs a variable of its own.
//   a[atomicAdd(n, 1)] = x;  ->  int t = atomicAdd(n, 1); a[t] = x;

#include "core/ast/hoist.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

class AtomicCalls final : public Hoister {
public:
  explicit AtomicCalls(Builder& b) : Hoister(b, Trait::MemoryBuiltin) {}

private:
  bool chooses(const Expression& expression, Use /*use*/) const override {
    const auto* call = expression.as<BuiltinCall>();
    return call && (isMemoryAtomic(call->builtin()) || isImageAtomic(call->builtin()));
  }

  Expr lower(Expr expression, Use /*use*/) override { return save(expression); }
};

}  // namespace

const Pass kIsolateAtomicCalls{
    .name = "isolate-atomic-calls",
    .summary = "Makes each atomic function the initialiser of a temporary.",
    .triggers = Trait::MemoryBuiltin,
    .needs = {Fact::NoComma, Fact::NoAtomicCounters},
    .run = [](const Program* program, PassContext& context) { return AtomicCalls(context.b).run(program); },
};

}  // namespace refract
