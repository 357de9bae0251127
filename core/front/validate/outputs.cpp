#include "core/front/validate/checks.h"

namespace refract::front {
namespace {

using Outputs = std::vector<const Variable*>;

void checkBuiltinOutputs(const Program& program, Diagnostics& diagnostics) {
  using enum BuiltinVariable;
  const BuiltinVariables single = program.info->mentionedBuiltins & BuiltinVariables{FragColor, SecondaryFragColor};
  const BuiltinVariables several = program.info->mentionedBuiltins & BuiltinVariables{FragData, SecondaryFragData};
  if (single.empty() || several.empty()) return;
  const Span color = firstMention(program, *single.begin());
  const Span data = firstMention(program, *several.begin());
  if (!color.known() || !data.known()) return;
  diagnostics
      .error(color.begin < data.begin ? data : color, "a shader can use gl_FragColor or gl_FragData, but not both")
      .note(color.begin < data.begin ? color : data, "the other is used here");
}

// Outputs of index 0 and of index 1 each have a table of locations.
void claimLocations(const Outputs& located, const Limits& limits, Diagnostics& diagnostics) {
  const bool dualSource =
      std::ranges::any_of(located, [](const Variable* output) { return output->qualifiers.index == 1; });
  const auto size = static_cast<std::uint64_t>(dualSource ? limits.maxDualSourceDrawBuffers : limits.maxDrawBuffers);
  std::array<Outputs, 2> tables{Outputs(size), Outputs(size)};
  for (const Variable* output : located) {
    const auto first = static_cast<std::uint64_t>(std::max(output->qualifiers.location, 0));
    const std::uint64_t count = output->type->flatLength();
    if (first + count > size) {
      const std::string range =
          count > 1 ? fmt::format("locations {} to {}", first, first + count - 1) : fmt::format("location {}", first);
      diagnostics.error(output->span, "'{}' needs {}, but the device has only {} draw buffer{}{}", output->name, range,
                        size, size == 1 ? "" : "s", dualSource ? " for dual-source blending" : "");
      continue;
    }
    const std::size_t index = output->qualifiers.index == 1 ? 1 : 0;
    for (std::uint64_t location = first; location < first + count; ++location) {
      const Variable* partner = tables[1 - index][location];
      if (const Variable* holder = tables[index][location]) {
        diagnostics.error(output->span, "'{}' needs location {}, which '{}' has", output->name, location, holder->name)
            .note(holder->span, "it is declared here");
        continue;
      }
      if (partner && partner->type->innermost()->scalar != output->type->innermost()->scalar)
        diagnostics
            .error(output->span, "'{}' and '{}' share location {}, so their components must be of one type",
                   output->name, partner->name, location)
            .note(partner->span, "it is declared here");
      tables[index][location] = output;
    }
  }
}

}  // namespace

void validateOutputs(const ParsedShader& shader, Diagnostics& diagnostics) {
  const ShaderInfo& info = *shader.program->info;
  if (info.stage != Stage::Fragment) return;
  if (info.version == 100) {
    checkBuiltinOutputs(*shader.program, diagnostics);
    return;
  }

  Outputs located;
  Outputs unlocated;
  Outputs yuv;
  bool hasPixelLocal = false;
  for (const Variable* variable : shader.interface) {
    hasPixelLocal = hasPixelLocal || variable->type->kind == TypeKind::PixelLocal;
    if ((variable->storage != Storage::Output && variable->storage != Storage::Fetched) || variable->type->isError())
      continue;
    if (variable->qualifiers.location != kUnassigned)
      located.push_back(variable);
    else
      (variable->qualifiers.flags.has(Flag::Yuv) ? yuv : unlocated).push_back(variable);
  }

  const std::size_t colors = located.size() + unlocated.size();
  // With EXT_blend_func_extended the host may bind them, though WebGL has no call for that.
  const bool hostBinds = info.enabled(Extension::ExtBlendFuncExtended) && !hasPixelLocal && !info.isWebGl();
  if (colors > 1 && !hostBinds && !shader.broken)
    for (const Variable* output : unlocated)
      diagnostics.error(output->span, "'{}' needs 'layout(location = ...)', since the shader has several outputs",
                        output->name);
  claimLocations(colors == 1 && located.empty() ? unlocated : located, *info.limits, diagnostics);

  if (yuv.size() + colors > 1 || info.mentionedBuiltins.has(BuiltinVariable::FragDepth))
    for (const Variable* output : yuv)
      diagnostics.error(output->span, "the yuv output '{}' must be the shader's only output, gl_FragDepth included",
                        output->name);
}

}  // namespace refract::front
