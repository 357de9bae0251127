#pragma once

#include <QString>
#include <QStringList>
#include <chrono>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/translate/reflection.h"

namespace refract::views {

// A copy of what the editors hold, for the translator's thread.
struct ProgramText {
  std::vector<ShaderSource> shaders;
  std::map<QString, std::string> editedFiles;  // by path; an #include prefers these to the disk
};

// Everything that the window knows about one state of the text. It never changes, so any thread may read it.
struct Analysis {
  ProgramText text;
  std::shared_ptr<const Translation> translation;  // with the stages that drawing needs after the given ones
  std::vector<Diagnostic> diagnostics;
  QStringList shaderPaths;  // of the given stages
  Stages givenStages;
  QStringList includedPaths;
  Reflection reflection;        // empty if the text has errors
  std::size_t fingerprint = 0;  // equal for texts that draw alike; 0 if there is no SPIR-V
  std::chrono::nanoseconds time{};

  std::size_t shaderAt(std::uint32_t offset) const;  // the one that holds or includes it; otherwise the first
};
using AnalysisPtr = std::shared_ptr<const Analysis>;

AnalysisPtr analyse(ProgramText program, Options options);

// Whether the two are of the same files, so that what the older gave may stand in while the newer is broken.
inline bool ofSameProgram(const AnalysisPtr& first, const AnalysisPtr& second) {
  return first && second && first->shaderPaths == second->shaderPaths;
}

}  // namespace refract::views
