#pragma once

#include <gtest/gtest.h>

#include "core/translate/diagnostic_printer.h"
#include "core/translate/reflection.h"

namespace refract::test {

// A shader made of some declarations and the body of main().
struct Sketch {
  Stage stage;
  std::string declarations;
  std::string body{};
  std::string extension{};
};

inline std::shared_ptr<const Translation> linked(int version, const std::vector<Sketch>& sketches,
                                                 Spec spec = Spec::Gles) {
  std::vector<ShaderSource> shaders;
  shaders.reserve(sketches.size());
  for (const Sketch& sketch : sketches)
    shaders.push_back(
        {std::string(suffixOf(sketch.stage)),
         fmt::format("#version {}{}\n{}precision highp float; precision highp int;\n{}\nvoid main() {{ {} }}\n",
                     version, version == 100 ? "" : " es",
                     sketch.extension.empty() ? "" : "#extension " + sketch.extension + " : require\n",
                     sketch.declarations, sketch.body),
         sketch.stage});
  Options options;
  options.front.spec = spec;
  return translate(std::move(shaders), std::move(options));
}

inline Reflection reflected(int version, const std::vector<Sketch>& sketches) {
  const auto translation = linked(version, sketches);
  EXPECT_FALSE(translation->hasErrors()) << printDiagnostics(translation->diagnostics, translation->sources);
  return translation->hasErrors() ? Reflection{} : reflect(*translation);
}

}  // namespace refract::test
