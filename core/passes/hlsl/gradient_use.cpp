#include "core/passes/hlsl/gradient_use.h"

#include <algorithm>
#include <utility>

#include "core/passes/hlsl/loop_count.h"

namespace refract {
namespace {

constexpr Traits kGradients{Trait::Derivative, Trait::TextureLookup};
constexpr double kMostUnrolledTrips = 254;

}  // namespace

GradientUse::GradientUse(const Program& program) {
  if (program.info->stage != Stage::Fragment || !program.holds(kGradients) || !program.holds(NodeKind::Loop)) return;
  holders_.resize(program.symbolCount);
  // One round settles everything, unless a prototype lets a function be called before its definition.
  for (bool again = true; std::exchange(again, false);) {
    for (const Stmt item : program.items()) {
      const auto* definition = item->as<FunctionDefinition>();
      if (!definition) continue;
      const Holder found{in(definition), finds(definition, Sought::Loop)};
      const Holder before = std::exchange(holders_[definition->function->id], found);
      again |= program.holds(NodeKind::Prototype) && (before.gradient != found.gradient || before.loop != found.loop);
      anyLoop_ |= found.loop;
    }
  }
}

bool GradientUse::isGradientLoop(const Loop& loop) const {
  if (!in(&loop)) return false;
  const std::optional<LoopCount> count = countOf(loop);
  return !count || count->trips > kMostUnrolledTrips;
}

bool GradientUse::finds(const Node* node, Sought sought) const {
  const Traits own = sought == Sought::Gradient ? kGradients : traitOf(NodeKind::Loop);
  if (holders_.empty() || !node || !node->holds(own | traitOf(NodeKind::Call))) return false;
  if (const auto* call = node->as<Call>(); call && call->function->id < holders_.size()) {
    const Holder& callee = holders_[call->function->id];
    if (sought == Sought::Gradient ? callee.gradient : callee.loop) return true;
  } else if (const auto* builtin = node->as<BuiltinCall>(); builtin && sought == Sought::Gradient) {
    if (isDerivative(builtin->builtin()) || hasImplicitLod(builtin->builtin())) return true;
  } else if (sought == Sought::Loop && node->is<Loop>() && isGradientLoop(node->cast<Loop>())) {
    return true;
  }
  return std::ranges::any_of(node->children(), [&](const Node* child) { return finds(child, sought); });
}

}  // namespace refract
