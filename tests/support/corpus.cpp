#include "tests/support/corpus.h"

#include <gtest/gtest.h>

#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

namespace refract::test {
namespace {

CorpusCase parseCase(const nlohmann::json& json) {
  CorpusCase parsed;
  parsed.id = json["id"];
  if (json["spec"] != "gles") parsed.spec = json["spec"] == "webgl" ? Spec::WebGl : Spec::WebGl2;
  const auto add = [&](const char* field, Stage stage) {
    if (json.contains(field)) parsed.shaders.push_back({"case." + std::string(suffixOf(stage)), json[field], stage});
  };
  if (json.contains("stage")) add("source", stageWithSuffix(json["stage"].get<std::string>()).value());
  add("vertex", Stage::Vertex);
  add("fragment", Stage::Fragment);
  parsed.accepted = json.value("expect", "accept") != "reject";
  parsed.draws = json.value("draws", parsed.draws);
  if (json.contains("color")) parsed.color = json["color"].get<std::array<int, 4>>();
  parsed.chaotic = json.value("chaotic", false);
  return parsed;
}

}  // namespace

std::filesystem::path projectPath(const std::filesystem::path& relative) { return REFRACT_SOURCE_DIR / relative; }

std::string readFile(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

std::filesystem::path corpusPath() {
  const char* setting = std::getenv("REFRACT_CORPUS");
  return setting ? setting : REFRACT_CORPUS;
}

std::vector<CorpusCase> loadCorpus(const std::string& folder) {
  const char* wanted = std::getenv("REFRACT_CASE");
  std::set<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator(corpusPath() / folder))
    if (entry.path().extension() == ".jsonl") files.insert(entry.path());

  std::vector<CorpusCase> cases;
  for (const auto& path : files) {
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
      if (wanted && line.find(wanted) == std::string::npos) continue;
      CorpusCase parsed = parseCase(nlohmann::json::parse(line));
      if (!wanted || parsed.id.find(wanted) != std::string::npos) cases.push_back(std::move(parsed));
    }
  }
  return cases;
}

Exceptions::Exceptions(const std::string& name) : name_("tests/exceptions/" + name + ".txt") {
  std::ifstream file(projectPath(name_));
  for (std::string line; std::getline(file, line);)
    if (!line.empty() && !line.starts_with('#')) listed_.insert(line.substr(0, line.find(": ")));
}

void Exceptions::record(const std::string& id, const std::string& problem) const {
  if (problem.empty() && listed_.contains(id)) ADD_FAILURE() << id << " passes now: take it out of " << name_;
  if (!problem.empty() && !listed_.contains(id)) ADD_FAILURE() << id << ": " << problem;
}

}  // namespace refract::test
