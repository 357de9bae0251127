#include "views/common/analysis.h"

#include <QDir>
#include <QHashFunctions>
#include <algorithm>

#include "core/render/missing_stages.h"
#include "views/common/text_file.h"
#include "views/common/widgets.h"

namespace refract::views {
namespace {

std::size_t fingerprintOf(const Translation& translation) {
  std::size_t hash = 0;
  for (const TranslatedShader& shader : translation.shaders) {
    if (!shader.run(Target::Spirv).result()) return 0;
    const std::vector<std::uint32_t> words = translation.spirv(shader).words;
    hash = qHashBits(words.data(), words.size() * sizeof(std::uint32_t), hash);
    for (const DeclaredInput& input : shader.dialect.inputs)
      hash = qHashRange(input.initial.begin(), input.initial.end(), qHash(toQt(input.source), hash));
  }
  return hash | 1;
}

}  // namespace

std::size_t Analysis::shaderAt(std::uint32_t offset) const {
  const SourceFile* file = translation->sources.fileAt(offset);
  while (file && file->includedFrom.known()) file = translation->sources.fileAt(file->includedFrom.begin);
  const auto found = std::ranges::find(translation->shaders, file, &TranslatedShader::file);
  return found == translation->shaders.end() ? 0 : found - translation->shaders.begin();
}

AnalysisPtr analyse(ProgramText program, Options options) {
  auto analysis = std::make_shared<Analysis>();
  analysis->text = program;
  for (const ShaderSource& shader : program.shaders) analysis->shaderPaths += toQt(shader.path);

  // The translation keeps its options, so the callback owns what it uses.
  auto included = std::make_shared<QStringList>();
  options.front.readFile =
      [included, edited = std::move(program.editedFiles)](const std::string& name) -> std::optional<std::string> {
    const QString path = absolutePath(toQt(name));
    *included += path;
    if (const auto found = edited.find(path); found != edited.end()) return found->second;
    QString problem;
    const std::optional<TextFile> file = TextFile::read(path, problem);
    return file ? std::optional(std::string(file->text())) : std::nullopt;
  };
  options.targets |= Target::Spirv;

  const auto start = std::chrono::steady_clock::now();
  const WholeProgram whole = translateWholeProgram(std::move(program.shaders), options);
  analysis->time = std::chrono::steady_clock::now() - start;

  analysis->translation = whole.translation;
  for (const TranslatedShader& shader : std::span(whole.translation->shaders).first(analysis->shaderPaths.size()))
    analysis->givenStages |= shader.stage();
  analysis->includedPaths = *included;
  analysis->diagnostics = whole.translation->diagnostics;
  analysis->diagnostics.insert(analysis->diagnostics.end(), whole.warnings.begin(), whole.warnings.end());
  if (!whole.translation->hasErrors()) {
    analysis->reflection = reflect(*whole.translation);
    analysis->fingerprint = fingerprintOf(*whole.translation);
  }
  return analysis;
}

}  // namespace refract::views
