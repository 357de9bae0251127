#include <utility>

#include "core/ast/walk.h"
#include "core/front/validate/checks.h"

namespace refract::front {
namespace {

constexpr std::uint32_t kMaxCallDepth = 1024;
constexpr std::uint32_t kMaxWebGlCallDepth = 256;

class CallGraph {
public:
  CallGraph(const ParsedShader& shader, Diagnostics& diagnostics)
      : shader_(shader),
        diagnostics_(diagnostics),
        functions_(shader.program->symbolCount),
        limit_(shader.program->info->isWebGl() ? kMaxWebGlCallDepth : kMaxCallDepth) {}

  void check() {
    const auto items = shader_.program->items();
    for (const Stmt item : items)
      if (const auto* definition = item->as<FunctionDefinition>())
        functions_[definition->function->id].definition = definition;
    // What nothing calls needs no definition, but may not be recursive either.
    if (const FunctionDefinition* main = shader_.program->main()) depthOf(*main->function);
    for (const Stmt item : items)
      if (item->is<Declaration>()) deepestCall(item);
    reached_ = false;
    for (const Stmt item : items)
      if (const auto* definition = item->as<FunctionDefinition>()) depthOf(*definition->function);
  }

private:
  struct Entry {
    const FunctionDefinition* definition = nullptr;
    std::uint32_t depth = 0;  // of the longest chain of calls from it, once known
    bool open = false;
  };

  std::uint32_t depthOf(const Function& function) {
    Entry& entry = functions_[function.id];
    if (entry.depth != 0 || tooDeep_) return entry.depth;
    entry.open = true;
    ++openCount_;
    if (openCount_ <= limit_) entry.depth = 1 + deepestCall(entry.definition);
    if (!tooDeep_ && (openCount_ > limit_ || entry.depth > limit_)) {
      diagnostics_.error(function.span, "'{}' is part of a chain of more than {} nested calls", function.name, limit_);
      tooDeep_ = true;
    }
    --openCount_;
    entry.open = false;
    return entry.depth;
  }

  std::uint32_t deepestCall(const Node* code) {
    // Gathered first, so that the depths of bodies do not add up on the stack.
    const std::size_t first = calls_.size();
    forEach<Call>(code, [&](const Call& call) { calls_.push_back(&call); });
    std::uint32_t deepest = 0;
    for (std::size_t i = first; i < calls_.size(); ++i) {
      const Call& call = *calls_[i];
      Entry& callee = functions_[call.function->id];
      if (callee.open) {
        diagnostics_
            .error(call.span, "this call leads back into '{}', and shaders cannot be recursive", call.function->name)
            .note(call.function->span, "it is defined here");
      } else if (callee.definition) {
        deepest = std::max(deepest, depthOf(*call.function));
      } else if (reached_ && !shader_.broken && std::exchange(callee.depth, 1) == 0) {
        diagnostics_.error(call.span, "'{}' is called, but never defined", call.function->name)
            .note(call.function->span, "it is declared here");
      }
    }
    calls_.resize(first);
    return deepest;
  }

  const ParsedShader& shader_;
  Diagnostics& diagnostics_;
  std::vector<Entry> functions_;  // by symbol id
  std::vector<const Call*> calls_;
  std::uint32_t limit_;
  std::uint32_t openCount_ = 0;
  bool reached_ = true;
  bool tooDeep_ = false;
};

}  // namespace

void validateCallGraph(const ParsedShader& shader, Diagnostics& diagnostics) {
  if (!shader.broken && !shader.program->main())
    diagnostics.error(shader.end, "the shader has no function 'void main()'");
  if (shader.program->holds(NodeKind::Call)) CallGraph(shader, diagnostics).check();
}

}  // namespace refract::front
