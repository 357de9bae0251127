#include "core/render/missing_stages.h"

#include <algorithm>

#include "core/render/supplied_shaders.h"

namespace refract {
namespace {

std::vector<ShaderSource> supplyFor(const Translation& given, std::vector<UnfedInput>& unfed) {
  const auto tree = [&](Stage stage) -> const Program* {
    const TranslatedShader* shader = given.shaderFor(stage);
    return shader ? shader->tree : nullptr;
  };
  const Program* vertex = tree(Stage::Vertex);
  const Program* control = tree(Stage::TessControl);
  const Program* evaluation = tree(Stage::TessEvaluation);
  const Program* geometry = tree(Stage::Geometry);
  const Program* fragment = tree(Stage::Fragment);
  const Program* afterTessellation = geometry ? geometry : fragment;

  std::vector<ShaderSource> supplied;
  const auto add = [&](Stage stage, std::string text) {
    supplied.push_back({fmt::format("(supplied).{}", suffixOf(stage)), std::move(text), stage});
  };
  if (!vertex && evaluation && !control) {
    add(Stage::Vertex, vertexShaderBeforeSuppliedControl(*evaluation));
    add(Stage::TessControl, controlShaderFor(*evaluation, unfed));
  } else if (!vertex) {
    add(Stage::Vertex, vertexShaderFor(control ? *control : *afterTessellation, unfed));
  }
  if (control && !evaluation) add(Stage::TessEvaluation, evaluationShaderFor(*control, afterTessellation, unfed));
  if (!fragment) {
    const Program* last = geometry ? geometry : evaluation;
    add(Stage::Fragment, last || !control ? fragmentShaderFor(last ? *last : *vertex) : plainFragmentShader(*control));
  }
  return supplied;
}

bool isWhole(const Translation& checked) {
  const auto has = [&](Stage stage) { return checked.shaderFor(stage) != nullptr; };
  return checked.shaders.empty() || checked.shaders.front().dialect.kind == Dialect::Library || has(Stage::Compute) ||
         (has(Stage::Vertex) && has(Stage::Fragment) && has(Stage::TessControl) == has(Stage::TessEvaluation));
}

}  // namespace

WholeProgram translateWholeProgram(std::vector<ShaderSource> shaders, const Options& options) {
  // Only the front end knows the stages and their inputs. A lone shader nearly always lacks a stage, so no passes run
  // on it yet.
  Options first = options;
  if (shaders.size() == 1) first.targets = {};
  const std::shared_ptr<const Translation> given = translate(shaders, first);
  if (given->hasErrors() || (isWhole(*given) && first.targets == options.targets)) return {given, {}};

  std::vector<UnfedInput> unfed;
  if (!isWhole(*given)) std::ranges::move(supplyFor(*given, unfed), std::back_inserter(shaders));
  WholeProgram whole{translate(std::move(shaders), options), {}};

  Diagnostics warnings;
  for (const UnfedInput& input : unfed) {
    if (options.warnings == WarningMode::Ignore) break;
    whole.translation->shaderFor(input.stage)->tree->forEachGlobal([&](const Variable& variable) {
      const std::string_view name = variable.isBlock() ? variable.type->innermost()->structure->name : variable.name;
      if (variable.storage == Storage::Input && name == input.declaredAs)
        warnings.warning(variable.span, "no shader writes '{}', so it is zero", input.name);
    });
  }
  whole.warnings = warnings.take();
  if (options.warnings == WarningMode::AsErrors)
    for (Diagnostic& warning : whole.warnings) warning.severity = Severity::Error;
  return whole;
}

}  // namespace refract
