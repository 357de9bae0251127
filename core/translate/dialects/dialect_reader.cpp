#include "core/translate/dialects/dialect_reader.h"

#include <algorithm>
#include <array>

#include "core/front/wrapping.h"
#include "core/translate/dialects/prelude.h"
#include "core/translate/stage_choice.h"

namespace refract {

std::string_view titleOf(Dialect dialect) {
  constexpr std::array kTitles{"Automatic",      "GLSL ES", "Shadertoy",    "glslCanvas", "GLSL Sandbox",
                               "gl-transitions", "ISF",     "Desktop GLSL", "Library"};
  return kTitles[static_cast<std::size_t>(dialect)];
}

namespace dialects {
namespace {

// What the text shows when it is read as the bare language.
struct Evidence {
  const SourceFile& file;
  const front::Wrapping& found;
  const Survey& survey;
  Stage stage;
  bool stageIsNamed;
};

// Only a fragment shader has a host; a vertex shader beside it is plain.
Dialect hostOf(const Evidence& evidence) {
  const Survey& survey = evidence.survey;
  if (evidence.stage != Stage::Fragment) return Dialect::None;
  if (startsWithIsfHeader(evidence.file)) return Dialect::Isf;
  if (!evidence.found.hostDirectives.empty()) return Dialect::Shadertoy;
  // Some hosts supply the version and the uniforms, but leave main() to the author.
  if (survey.hasMainImage &&
      (!survey.hasMain || (!evidence.found.versionDirective.known() && leansOnShadertoy(survey))))
    return Dialect::Shadertoy;
  return survey.hasTransition && !survey.hasMain ? Dialect::Transition : Dialect::None;
}

Dialect detect(const Evidence& evidence) {
  if (const Dialect host = hostOf(evidence); host != Dialect::None) return host;
  const Survey& survey = evidence.survey;
  // In a file that is named as a stage, or has no code, a missing main() is a mistake.
  if (!survey.hasMain && !evidence.stageIsNamed && survey.tokens.size() > 1) return Dialect::Library;
  if (evidence.found.desktopVersion != 0) return Dialect::Desktop;
  if (evidence.stage != Stage::Fragment) return Dialect::None;
  if (survey.declaresUniform("u_resolution") || survey.declaresUniform("u_time")) return Dialect::GlslCanvas;
  const bool sandbox =
      survey.declaresUniform("backbuffer") || (survey.declaresUniform("resolution") && survey.declaresUniform("time"));
  return sandbox ? Dialect::Sandbox : Dialect::None;
}

Dialect choose(Dialect asked, const Evidence& evidence) {
  if (asked == Dialect::Auto) return detect(evidence);
  return asked == Dialect::Desktop || evidence.stage == Stage::Fragment ? asked : Dialect::None;
}

bool includesFiles(const SourceFile& own, const SourceSet& sources) {
  for (const SourceFile* file = &own; file; file = sources.fileAt(file->span().end + 1))
    if (file->includedFrom.known()) return true;
  return false;
}

std::vector<HostInput> inputsOf(Dialect dialect, const Evidence& evidence, const SourceSet& sources,
                                Diagnostics& diagnostics) {
  if (dialect == Dialect::Isf) return inputsInIsfHeader(evidence.file, diagnostics);
  if (dialect == Dialect::Transition) return inputsInComments(evidence.survey, sources);
  return inputsInDirectives(evidence.found.hostDirectives, sources, diagnostics);
}

}  // namespace

ReadShader readInDialect(const SourceFile& file, std::optional<Stage> stage, Translation& translation,
                         Diagnostics& diagnostics) {
  const auto preprocess = [&](front::Wrapping& wrapping) {
    return front::preprocess(file, wrapping, translation.sources, translation.options.front, translation.arena,
                             diagnostics);
  };
  front::Wrapping found;
  ReadShader shader{preprocess(found)};
  if (!stage) stage = shader.source.stage;
  if (!stage) stage = stageFromPath(file.path);
  shader.stage = stage ? *stage : stageFromContents(shader.source.tokens);
  if (translation.options.dialect == Dialect::None) return shader;

  const Survey survey(shader.source.tokens);
  const Evidence evidence{file, found, survey, shader.stage, stage.has_value()};
  const Dialect dialect = shader.dialect.kind = choose(translation.options.dialect, evidence);
  if (dialect == Dialect::None || dialect == Dialect::GlslCanvas || dialect == Dialect::Sandbox) return shader;

  diagnostics = {};
  const std::vector<HostInput> inputs = inputsOf(dialect, evidence, translation.sources, diagnostics);
  const bool inputsAreWrong = diagnostics.hasErrors();
  const bool namesEsVersion = found.versionDirective.known() && found.desktopVersion == 0;
  const PreludeRequest request{.dialect = dialect,
                               .stage = shader.stage,
                               .esVersion = namesEsVersion ? shader.source.version : 0,
                               .desktopVersion = found.desktopVersion,
                               .hasHostDirectives = !found.hostDirectives.empty(),
                               .includesFiles = includesFiles(file, translation.sources),
                               .inputs = inputs};
  front::Wrapping wrapping{
      &translation.sources.add(fmt::format("<{} prelude>", titleOf(dialect)), preludeFor(request, survey))};
  shader.source = preprocess(wrapping);
  shader.source.incomplete |= inputsAreWrong;
  shader.desktopVersion = found.desktopVersion;
  if (wrapping.versionDirective.known()) wrapping.hostDirectives.push_back(wrapping.versionDirective);
  shader.dialect = {dialect,
                    wrapping.prelude,
                    std::move(wrapping.hostDirectives),
                    std::move(wrapping.extensionDirectives),
                    {inputs.begin(), inputs.end()}};
  return shader;
}

void adaptMessages(const ReadShader& shader, std::vector<Diagnostic>& diagnostics) {
  if (!shader.dialect.prelude) return;
  const auto inPrelude = [&](const auto& placed) { return shader.dialect.prelude->span().contains(placed.span); };
  std::erase_if(diagnostics,
                [&](const Diagnostic& each) { return each.severity == Severity::Warning && inPrelude(each); });
  for (Diagnostic& diagnostic : diagnostics)
    std::erase_if(diagnostic.fixes, [&](const Fix& fix) { return std::ranges::any_of(fix.edits, inPrelude); });

  const auto error = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
  if (shader.desktopVersion != 0 && error != diagnostics.end())
    error->note({}, fmt::format("desktop GLSL {} is read as GLSL ES 3.20, and only as far as that can express it",
                                shader.desktopVersion));
}

}  // namespace dialects
}  // namespace refract
