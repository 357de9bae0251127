#include "core/passes/workarounds/emulated_builtin.h"

#include <fmt/core.h>

#include "core/passes/emulation.h"
#include "core/passes/idioms.h"

namespace refract {

const Program* emulateByComponent(const Program* program, Builder& b, Builtin builtin,
                                  ListRef<std::string_view> parameterNames,
                                  FunctionRef<Stmt(std::span<const Expr>)> scalarBody) {
  std::array<const Function*, 5> helpers{};  // by size
  const auto vectorBody = [&](const Type* result, std::span<const Expr> vectors) {
    std::vector<Expr> components;
    for (std::uint32_t i = 0; i < result->rows; ++i) {
      std::vector<Expr> scalars;
      for (const Expr vector : vectors) scalars.push_back(componentOf(b, vector, i));
      components.push_back(b.call(helpers[1], scalars));
    }
    return b.returnValue(b.construct(result, components));
  };
  const auto define = [&](const BuiltinCall& call, unsigned size) {
    if (helpers[size]) return;
    const Type* type = vectorType(Scalar::Float, size);
    const Type* result = vectorType(call.type->scalar, size);
    std::vector<const Variable*> parameters;
    std::vector<Expr> arguments;
    for (const std::string_view name : parameterNames)
      arguments.push_back(
          b.ref(parameters.emplace_back(b.variable(name, type, Precision::High, Storage::InParameter))));
    const std::string name = fmt::format("{}{}_{}", kEmulationPrefix, call.overload->name, type->name);
    helpers[size] = b.function(name, result, Precision::High, parameters);
    b.declareGlobal(b.define(helpers[size], size == 1 ? scalarBody(arguments) : vectorBody(result, arguments)));
  };
  return replaceCalls(program, b, builtin, [&](const BuiltinCall& call) {
    define(call, 1);
    define(call, call.type->rows);
    return b.call(helpers[call.type->rows], call.arguments().toVector());
  });
}

}  // namespace refract
