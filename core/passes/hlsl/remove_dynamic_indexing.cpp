// HLSL cannot store into a vector or matrix at an index that is not constant. An index out of range is clamped.
//   x = v[i];   ->  x = elementOfVec3(v, i);
//   v[i] += x;  ->  float t = elementOfVec3(v, i); t += x; setElementOfVec3(v, i, t);

#include <cctype>
#include <map>

#include "core/ast/hoist.h"
#include "core/passes/hlsl/conditional_effects.h"
#include "core/passes/hlsl/hlsl_passes.h"

namespace refract {
namespace {

bool isDynamicComponent(const Expression& expression) {
  const auto* index = expression.as<Index>();
  return index && !index->index()->constant && !index->base()->type->isArray();
}

bool passesDynamicComponent(Expr place) {
  for (; place; place = selectionBase(place))
    if (isDynamicComponent(*place)) return true;
  return false;
}

// Other invocations may be storing into the other components, so those must not be written back.
bool isSharedMemory(Expr place) {
  const Storage storage = rootVariable(place)->storage;
  return storage == Storage::Shared || storage == Storage::Buffer;
}

class DynamicIndexing final : public Hoister {
public:
  explicit DynamicIndexing(Builder& b) : Hoister(b, Trait::DynamicComponentIndex) {}

private:
  bool chooses(const Expression& expression, Use use) const override {
    if (isDynamicComponent(expression)) return use != Use::Written;
    // A call of a helper counts as a side effect.
    if (guardsEffects(expression)) return true;
    for (std::size_t i = 0; i < expression.childCount; ++i)
      if (writesChild(expression, i) && passesDynamicComponent(static_cast<Expr>(expression.children()[i])))
        return true;
    return false;
  }

  Expr lower(Expr expression, Use use) override {
    Builder& b = builder();
    if (const auto* element = expression->as<Index>()) {
      // The vector is read after the index has had its effects.
      if (element->index()->hasSideEffects()) element = &bindIndices(element)->cast<Index>();
      return b.call(helper(element->base()->type, Access::Read), {element->base(), asInt(element->index())});
    }
    if (const auto* call = expression->as<BuiltinCall>(); call && isMemoryAtomic(call->builtin()))
      return inEachComponent(expression, use);

    const auto* assignment = expression->as<Assign>();
    if (assignment && !assignment->op && use == Use::Discarded) {
      if (isSharedMemory(assignment->target())) return inEachComponent(expression, use);
      if (isDynamicComponent(*assignment->target()) && !passesDynamicComponent(selectionBase(assignment->target()))) {
        const auto& element = assignment->target()->cast<Index>();
        if (!element.index()->hasSideEffects() && !assignment->value()->hasSideEffects())
          return setElement(element, assignment->value());
        const auto& bound = bindOperands(expression)->cast<Assign>();
        return setElement(bound.target()->cast<Index>(), bound.value());
      }
      return storeIntoPart(bindOperands(expression)->cast<Assign>());
    }
    return writeThroughCopies(expression, use, [](Expr place) { return passesDynamicComponent(place); });
  }

  Expr setElement(const Index& element, Expr value) {
    return builder().call(helper(element.base()->type, Access::Write), {element.base(), asInt(element.index()), value});
  }

  // m[i].y = x;  ->  vec3 t = m[i]; t.y = x; m[i] = t;
  Expr storeIntoPart(const Assign& assignment) {
    Builder& b = builder();
    const Expr column = innermostDynamicLink(assignment.target());
    const Variable* copy = b.temporary(column);
    emitLowered(b.declare(copy, column));
    emitLowered(b.store(withLink(assignment.target(), column, b.ref(copy)), assignment.value()));
    emitLowered(b.store(column, b.ref(copy)));
    return nullptr;
  }

  // v[i] = x;  ->  if (i <= 0) v[0] = x; if (i == 1) v[1] = x; ...
  Expr inEachComponent(Expr expression, Use use) {
    Builder& b = builder();
    const Expr bound = bindOperands(expression);
    const Expr result = use == Use::Discarded ? nullptr : declareTemporary(bound);
    std::vector<const Node*> operands(bound->children().begin(), bound->children().end());
    const auto place = static_cast<Expr>(operands[0]);
    const auto& link = innermostDynamicLink(place)->cast<Index>();
    for (std::uint32_t i = 0; i < indexCount(link.base()->type); ++i) {
      operands[0] = withLink(place, &link, elementAt(link.base(), i));
      const Expr operation = withOperands(*bound, operands);
      emitLowered(b.ifElse(selects(asInt(link.index()), i, link.base()->type),
                           result ? b.store(result, operation) : b.statement(operation)));
    }
    return result;
  }

  static Expr innermostDynamicLink(Expr place) {
    Expr found = nullptr;
    for (; place; place = selectionBase(place))
      if (isDynamicComponent(*place)) found = place;
    return found;
  }

  enum class Access : std::uint8_t { Read, Write };

  // The helpers have no `else`, so that rewrite-else-blocks leaves them alone, and no `switch`, which HLSL 3.0 lacks.
  const Function* helper(const Type* type, Access access) {
    const Function*& known = helpers_[{type, access}];
    if (known) return known;
    Builder& b = builder();
    const bool writes = access == Access::Write;
    const Type* elementType = indexedType(type);
    std::vector<const Variable*> parameters{
        b.variable("whole", type, Precision::High, writes ? Storage::InOutParameter : Storage::InParameter),
        b.variable("index", kInt, Precision::High, Storage::InParameter)};
    if (writes) parameters.push_back(b.variable("value", elementType, Precision::High, Storage::InParameter));

    std::vector<Stmt> body;
    for (std::uint32_t i = 0; i < indexCount(type); ++i) {
      const Expr element = elementAt(b.ref(parameters[0]), i);
      const Stmt action = writes ? b.store(element, b.ref(parameters[2])) : b.returnValue(element);
      const bool isLastReturn = !writes && i + 1 == indexCount(type);
      body.push_back(isLastReturn ? action : b.ifElse(selects(b.ref(parameters[1]), i, type), action));
    }
    const std::string name = fmt::format("{}{}{}", writes ? "setElementOf" : "elementOf",
                                         static_cast<char>(std::toupper(type->name[0])), type->name.substr(1));
    known = b.function(name, writes ? kVoid : elementType, Precision::High, parameters);
    b.declareGlobal(b.define(known, b.block(body)));
    return known;
  }

  Expr selects(Expr index, std::uint32_t element, const Type* whole) {
    BinaryOp op = element == 0 ? BinaryOp::LessEqual : BinaryOp::Equal;
    if (element + 1 == indexCount(whole)) op = BinaryOp::GreaterEqual;
    return builder().binary(op, index, builder().literal(static_cast<std::int32_t>(element)));
  }
  Expr elementAt(Expr whole, std::uint32_t index) {
    return builder().index(whole, builder().literal(static_cast<std::int32_t>(index)));
  }
  Expr asInt(Expr index) { return index->type == kInt ? index : builder().construct(kInt, {index}); }

  std::map<std::pair<const Type*, Access>, const Function*> helpers_;
};

std::string_view unlessIndicesAreLoopCounters(const ShaderInfo& info, Target /*target*/,
                                              const TargetOptions& /*options*/) {
  return info.isWebGl() && info.version == 100 ? "WebGL 1 allows only indices that unrolling makes constant" : "";
}

}  // namespace

const Pass kRemoveDynamicIndexing{
    .name = "remove-dynamic-indexing",
    .summary = "Replaces variable indices into vectors and matrices by helpers that use constant ones.",
    .skipReason = unlessIndicesAreLoopCounters,
    .triggers = Trait::DynamicComponentIndex,
    .needs = Fact::ConstantGlobals,
    .gives = Fact::NoDynamicComponentIndex,
    .run = [](const Program* program, PassContext& context) { return DynamicIndexing(context.b).run(program); },
};

}  // namespace refract
