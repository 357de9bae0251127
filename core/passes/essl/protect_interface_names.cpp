// The host knows the interface by name, so the writer cannot rename a variable of it that hides a built-in function.
// Calls go through a helper instead, which is written ahead of the variable.
//   uniform float clamp; ... clamp(x, 0.0, 3.0)  ->  emu_clamp(x, 0.0, 3.0)

#include <algorithm>
#include <map>
#include <unordered_set>

#include "core/ast/rewriter.h"
#include "core/passes/emulation.h"
#include "core/passes/essl/essl_passes.h"

namespace refract {
namespace {

bool namesPureBuiltin(std::string_view name) {
  static const auto kNames = [] {
    std::unordered_set<std::string_view> names;
    for (const Overload& overload : allOverloads())
      if (isPure(overload.builtin)) names.insert(overload.name);
    return names;
  }();
  return kNames.contains(name);
}

// Calls `visit(name, span)` for each name that the author's interface puts into the global scope.
template <class Visit>
void forEachInterfaceName(const Program& program, const Visit& visit) {
  program.forEachGlobal([&](const Variable& global) {
    if (global.generated || global.storage < Storage::Input || global.storage > Storage::Buffer) return;
    visit(global.name, global.span);
    if (!global.isBlock()) return;
    const Struct& block = *global.type->innermost()->structure;
    visit(block.name, block.span);
    if (global.name.empty())
      for (const Field& field : block.fields) visit(field.name, field.span);
  });
}

const Function* defineForwarder(Builder& b, const BuiltinCall& call) {
  std::vector<const Variable*> parameters;
  std::vector<Expr> arguments;
  for (const Expr argument : call.arguments()) {
    parameters.push_back(b.variable("x", argument->type, Precision::High, Storage::InParameter));
    arguments.push_back(b.ref(parameters.back()));
  }
  const Function* forwarder =
      b.function(std::string(kEmulationPrefix) += call.overload->name, call.type, Precision::High, parameters);
  b.declareGlobal(b.define(forwarder, b.returnValue(b.call(*call.overload, call.type, arguments))));
  return forwarder;
}

const Program* protectInterfaceNames(const Program* program, PassContext& context) {
  std::vector<std::string_view> hidden;
  forEachInterfaceName(*program, [&](std::string_view name, Span span) {
    if (namesPureBuiltin(name)) hidden.push_back(name);
    if (!name.starts_with("refract_")) return;
    program->forEachGlobal([&](const Variable& ours) {
      if (ours.generated && ours.name == name)
        context.diagnostics.error(span, "the ESSL output needs the name '{}' for a variable of its own", name);
    });
  });
  if (hidden.empty()) return program;

  std::map<std::tuple<const Overload*, const Type*, const Type*>, const Function*> forwarders;
  return rewrite<BuiltinCall>(program, context.b, [&](const BuiltinCall& call) -> Expr {
    if (std::ranges::find(hidden, call.overload->name) == hidden.end()) return &call;
    const Function*& forwarder = forwarders[{call.overload, call.type, call.arguments()[0]->type}];
    if (!forwarder) forwarder = defineForwarder(context.b, call);
    return context.b.call(forwarder, call.arguments().toVector());
  });
}

}  // namespace

const Pass kProtectInterfaceNames{
    .name = "protect-interface-names",
    .summary = "Calls a built-in function through a helper where an input, output or uniform has its name.",
    .needs = Fact::Folded,
    .run = protectInterfaceNames,
};

}  // namespace refract
