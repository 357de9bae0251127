// Sends any text through everything that a keystroke can set off. Besides a crash, a verifier's complaint is a find.

#include <cstdlib>

#include "core/emit/essl/essl_writer.h"
#include "core/language/language.h"
#include "core/translate/reflection.h"
#include "core/translate/tree_dump.h"

namespace refract {
namespace {

// The length of the text chooses the options, so that any shader file is a valid input as it stands.
Options optionsFor(std::size_t size) {
  Options options;
  options.targets = kAllTargets;
  options.verify = true;
  if (size % 4 == 1) options.front.spec = Spec::WebGl2;
  if (size % 4 == 3) options.dialect = Dialect::Auto;
  if (size % 4 != 2) return options;
  for (const Pass* pass : allPasses())
    if (pass->role >= PassRole::Safety) options.enabledPasses.emplace_back(pass->name);
  return options;
}

void writeOutputs(const Translation& translation) {
  const TranslatedShader& shader = translation.shaders[0];
  for (const Target target : kAllTargets) {
    for (const Diagnostic& diagnostic : shader.run(target).diagnostics) {
      if (!diagnostic.message.starts_with("internal error")) continue;
      fmt::print(stderr, "{}\n", diagnostic.message);
      std::abort();
    }
    if (!shader.run(target).result()) continue;
    if (target == Target::Spirv)
      translation.spirv(shader);
    else
      translation.text(shader, target);
  }
}

void exercise(std::string_view text) {
  const auto translation = translate({{"fuzz.glsl", std::string(text)}}, optionsFor(text.size()));
  const TranslatedShader& shader = translation->shaders[0];
  printSnapshot(*shader.tree);
  dumpTree(*shader.tree);
  writeOutputs(*translation);
  if (!translation->hasErrors()) reflect(*translation);

  const language::Assistant assistant(translation, 0);
  const std::uint32_t cursor = shader.file->base + static_cast<std::uint32_t>(shader.file->text.size() * 3 / 4);
  assistant.hover(cursor);
  assistant.complete(cursor);
  assistant.signatures(cursor);
}

}  // namespace
}  // namespace refract

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  refract::exercise({data, size});
  return 0;
}
