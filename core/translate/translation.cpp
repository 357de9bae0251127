#include "core/translate/translation.h"

#include <algorithm>

#include "core/base/stack.h"
#include "core/emit/essl/essl_writer.h"
#include "core/emit/hlsl/hlsl_writer.h"
#include "core/emit/spirv/spirv_writer.h"
#include "core/front/linker.h"
#include "core/front/validators.h"
#include "core/translate/dialects/dialect_reader.h"
#include "core/translate/pipeline_runner.h"
#include "core/translate/pipelines.h"

namespace refract {
namespace {

class Translator {
public:
  explicit Translator(Translation& result) : result_(result), options_(result.options) {}

  void check(ShaderSource shader) {
    Diagnostics diagnostics;
    const SourceFile& file = result_.sources.add(std::move(shader.path), std::move(shader.text));
    dialects::ReadShader read = dialects::readInDialect(file, shader.stage, result_, diagnostics);
    front::PreprocessedShader& source = read.source;

    ShaderInfo info;
    info.stage = read.stage;
    info.spec = options_.front.spec;
    info.limits = &options_.front.limits;
    Tree& tree = *trees_.emplace_back(std::make_unique<Tree>(result_.arena, info));

    Diagnostics echoes;
    const front::ParsedShader& parsed =
        parsed_.emplace_back(front::parse(source, result_.sources, tree, source.incomplete ? echoes : diagnostics));
    onStackFor(parsed.program->depth, [&] {
      if (!source.incomplete) front::validate(parsed, diagnostics);
      if (!diagnostics.hasErrors() && options_.warnings != WarningMode::Ignore)
        front::warnOfPitfalls(parsed, diagnostics);
    });
    std::vector<Diagnostic> messages = diagnostics.take();
    dialects::adaptMessages(read, messages);
    keep(std::move(messages));
    if (read.dialect.kind == Dialect::Shadertoy) zeroUninitializedVariables();
    result_.shaders.push_back({&file, parsed.program, std::move(source.inactiveRanges), {}, std::move(read.dialect)});
  }

  void link() {
    Diagnostics diagnostics;
    front::link(parsed_, diagnostics);
    keep(diagnostics.take());
  }

  void runPasses() {
    Stages stages;
    for (const TranslatedShader& shader : result_.shaders) stages |= shader.stage();
    for (const auto& tree : trees_) tree->info().linkedStages = stages;
    for (std::size_t i = 0; i < trees_.size(); ++i) {
      TranslatedShader& shader = result_.shaders[i];
      if (options_.edit) {
        Builder b(*trees_[i]);
        onStackFor(shader.tree->depth, [&] { shader.tree = options_.edit(shader.tree, *shader.file, b); });
      }
      if (shader.dialect.kind == Dialect::Library)
        refuseOutputs(shader);
      else
        runPipelines(shader, *trees_[i], options_);
    }
  }

private:
  // As WebGL does, on which Shadertoy runs; many of its shaders rely on that.
  void zeroUninitializedVariables() {
    for (const char* pass : {"init-locals", "init-output-variables"})
      if (std::ranges::count(options_.disabledPasses, pass) == 0) result_.options.enabledPasses.emplace_back(pass);
  }

  void refuseOutputs(TranslatedShader& library) const {
    for (const Target target : options_.targets)
      library.runs[static_cast<std::size_t>(target)].diagnostics.push_back(
          {Severity::Error,
           library.file->span().start(),
           "this file has no entry point, so it is only checked, as a library",
           {},
           {}});
  }

  void keep(std::vector<Diagnostic> diagnostics) {
    for (Diagnostic& diagnostic : diagnostics) {
      if (options_.warnings == WarningMode::AsErrors) diagnostic.severity = Severity::Error;
      if (diagnostic.severity == Severity::Error || options_.warnings != WarningMode::Ignore)
        result_.diagnostics.push_back(std::move(diagnostic));
    }
  }

  Translation& result_;
  const Options& options_;
  std::vector<std::unique_ptr<Tree>> trees_;
  std::vector<front::ParsedShader> parsed_;
};

}  // namespace

const TranslatedShader* Translation::shaderFor(Stage stage) const {
  const auto found = std::ranges::find(shaders, stage, &TranslatedShader::stage);
  return found == shaders.end() ? nullptr : &*found;
}

TextOutput Translation::text(const TranslatedShader& shader, Target target) const {
  const Program& program = *shader.run(target).result();
  if constexpr (kHasHlsl) {
    if (target != Target::Essl) return writeHlsl(program, target);
  }
  return writeEssl(program, options.target);
}

SpirvOutput Translation::spirv(const TranslatedShader& shader) const {
  if constexpr (kHasSpirv) return writeSpirv(*shader.run(Target::Spirv).result(), options.target);
  return {};
}

std::shared_ptr<const Translation> translate(std::vector<ShaderSource> shaders, Options options) {
  auto result = std::make_shared<Translation>();
  result->options = std::move(options);
  Translator translator(*result);
  for (ShaderSource& shader : shaders) translator.check(std::move(shader));
  if (!result->hasErrors()) translator.link();
  if (!result->hasErrors()) translator.runPasses();
  return result;
}

}  // namespace refract
