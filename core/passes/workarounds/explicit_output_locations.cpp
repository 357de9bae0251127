// Qualcomm's drivers do not always put a lone output at location 0.
//   out vec4 color;  ->  layout(location = 0) out vec4 color;

#include "core/passes/idioms.h"
#include "core/passes/workarounds/workaround_passes.h"

namespace refract {
namespace {

bool lacksLocation(const Variable& variable) {
  const bool output = variable.storage == Storage::Output || variable.storage == Storage::Fetched;
  return output && !variable.isBuiltin() && variable.qualifiers.location == kUnassigned &&
         !variable.qualifiers.flags.has(Flag::Yuv);
}

const Program* explicitOutputLocations(const Program* program, PassContext& context) {
  int count = 0;
  program->forEachGlobal([&](const Variable& global) { count += lacksLocation(global) ? 1 : 0; });
  if (count != 1) return program;  // several are for the host to bind
  return changeInputsAndOutputs(
      program, context.b, [](const Variable& variable) { return lacksLocation(variable); },
      [](Variable& output) { output.qualifiers.location = output.slot.location; });
}

}  // namespace

const Pass kExplicitOutputLocations{
    .name = "explicit-output-locations",
    .summary = "Writes out the location of a fragment output that has none.",
    .role = PassRole::Workaround,
    .stages = Stage::Fragment,
    .run = explicitOutputLocations,
};

}  // namespace refract
