#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/translate/translation.h"

namespace refract::test {

// A file under tests/golden/cases, whose suffix gives the stage:
//
//   // RUN: --after=fold-expressions
//   the shader
//   // EXPECTED
//   what it becomes
//
//   --to=TARGET          the pipeline; essl unless given
//   --after=PASS         show the snapshot after this pass, which is switched on and must change the tree
//   --idle=PASS          the same, but the pass must leave the tree alone
//   --tree               show snapshots as trees; without a pass, the author's tree
//   --foreign            the ESSL uses extensions that only a driver knows, so our front end cannot judge it
//   --enable=PASS, --disable=PASS, --spec=SPEC, --feature=NAME=VALUE, --limit=NAME=VALUE    as for refractc
//
// With no pass named, the output is shown. A case whose name starts with `fail_` shows its errors.
// What follows a line `// LINKED FRAGMENT SHADER` is linked to the shader, and not shown.
// REFRACT_UPDATE=1 rewrites the expectations, and the diff is what gets reviewed.
struct GoldenCase {
  struct Shown {
    const Pass* pass;
    bool changes;
  };

  std::filesystem::path path;
  std::string runLine;
  std::string source;
  std::string expected;
  Options options;
  Target target = Target::Essl;
  std::vector<Shown> shown;
  bool asTree = false;
  bool foreign = false;

  static GoldenCase load(const std::filesystem::path& path);
  void saveWith(const std::string& expectation) const;
  bool fails() const { return path.filename().string().starts_with("fail_"); }
};

std::vector<std::filesystem::path> findGoldenCases();

}  // namespace refract::test
