#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/translate/translation.h"

namespace refract::test {

using UniformValues = std::map<std::string, std::vector<double>>;

struct CorpusCase {
  std::string id;
  Spec spec = Spec::Gles;
  std::vector<ShaderSource> shaders;  // one, or a vertex shader and then a fragment shader
  bool accepted = true;
  std::vector<UniformValues> draws;
  std::optional<std::array<int, 4>> color;
  bool chaotic = false;
};

// A file of the project, by its path from the root.
std::filesystem::path projectPath(const std::filesystem::path& relative);
std::string readFile(const std::filesystem::path& path);

// The environment variable REFRACT_CORPUS, or else the CMake setting of that name.
std::filesystem::path corpusPath();
// The cases of "compile", "link", "run" or "real"; only those whose id holds the text of REFRACT_CASE, if that is set.
std::vector<CorpusCase> loadCorpus(const std::string& folder);

// Collects a suite's failures, and holds them against tests/exceptions/NAME.txt, whose lines read `id: reason`. A
// failure that is not listed fails the test, and so does a listed case that passes.
class Exceptions {
public:
  explicit Exceptions(const std::string& name);

  // `problem` is empty if the case passed.
  void record(const std::string& id, const std::string& problem) const;

private:
  std::string name_;
  std::set<std::string> listed_;
};

}  // namespace refract::test

#define REFRACT_NEEDS_CORPUS()                               \
  if (!std::filesystem::exists(refract::test::corpusPath())) \
  GTEST_SKIP() << "there is no corpus at " << refract::test::corpusPath()
