#include "core/ast/call_graph.h"

#include "core/ast/walk.h"

namespace refract {

std::vector<bool> functionsReachedFromMain(const Program& program) {
  std::vector<const FunctionDefinition*> definitions(program.symbolCount);
  std::vector<const FunctionDefinition*> waiting;
  std::vector<bool> reached(program.symbolCount);
  const auto reach = [&](const Function& function) {
    if (!reached[function.id] && definitions[function.id]) waiting.push_back(definitions[function.id]);
    reached[function.id] = true;
  };
  for (const Stmt item : program.items()) {
    const auto* definition = item->as<FunctionDefinition>();
    if (!definition) continue;
    definitions[definition->function->id] = definition;
    if (definition->function->isMain()) reach(*definition->function);
  }
  while (!waiting.empty()) {
    const FunctionDefinition* caller = waiting.back();
    waiting.pop_back();
    forEach<Call>(caller, [&](const Call& call) { reach(*call.function); });
  }
  return reached;
}

}  // namespace refract
