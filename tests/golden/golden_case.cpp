#include "golden_case.h"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include "app/common/device_options.h"
#include "tests/support/corpus.h"

namespace refract::test {
namespace {

constexpr std::string_view kRunPrefix = "// RUN:";
constexpr std::string_view kSeparator = "// EXPECTED\n";

void applyOption(GoldenCase& golden, const std::string& word) {
  const std::size_t equals = word.find('=');
  const std::string name = word.substr(0, equals);
  const std::string value = word.substr(equals + 1);
  Options& options = golden.options;
  if (name == "--to") {
    for (const Target target : kAllTargets)
      if (nameOf(target) == value) golden.target = target;
    if (nameOf(golden.target) != value) throw std::invalid_argument("unknown target " + value);
  } else if (name == "--after" || name == "--idle") {
    options.enabledPasses.push_back(value);
    golden.shown.push_back({passNamed(value), name == "--after"});
  } else if (name == "--enable" || name == "--disable") {
    (name == "--enable" ? options.enabledPasses : options.disabledPasses).push_back(value);
  } else if (word == "--spec=webgl" || word == "--spec=webgl2") {
    options.front.spec = value == "webgl" ? Spec::WebGl : Spec::WebGl2;
  } else if (name == "--feature") {
    setFeature(value, options.target);
  } else if (name == "--limit") {
    setLimit(value, options);
  } else if (word == "--tree" || word == "--foreign") {
    (word == "--tree" ? golden.asTree : golden.foreign) = true;
  } else {
    throw std::invalid_argument("unknown option " + word);
  }
}

}  // namespace

GoldenCase GoldenCase::load(const std::filesystem::path& path) {
  const std::string text = readFile(path);
  if (!text.starts_with(kRunPrefix)) throw std::invalid_argument(path.string() + " does not start with a RUN line");
  const std::size_t sourceStart = text.find('\n') + 1;
  const std::size_t sourceEnd = std::min(text.find(kSeparator), text.size());

  GoldenCase golden;
  golden.path = path;
  golden.runLine = text.substr(0, sourceStart);
  golden.source = text.substr(sourceStart, sourceEnd - sourceStart);
  golden.expected = text.substr(std::min(sourceEnd + kSeparator.size(), text.size()));
  std::istringstream words(golden.runLine.substr(kRunPrefix.size()));
  for (std::string word; words >> word;) applyOption(golden, word);
  if (const auto problem = checkPassSwitches(golden.options)) throw std::invalid_argument(*problem);
  golden.options.targets = golden.target;
  golden.options.warnings = WarningMode::Ignore;
  golden.options.verify = true;
  return golden;
}

void GoldenCase::saveWith(const std::string& expectation) const {
  std::ofstream(path, std::ios::binary) << runLine << source << kSeparator << expectation;
}

std::vector<std::filesystem::path> findGoldenCases() {
  std::vector<std::filesystem::path> paths;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(projectPath("tests/golden/cases")))
    if (entry.is_regular_file()) paths.push_back(entry.path());
  std::ranges::sort(paths);
  return paths;
}

}  // namespace refract::test
