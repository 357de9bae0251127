// Times refractc as a whole process: how soon it starts, and what a second job gains.
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>

#include "timings.h"

namespace refract::bench {
namespace {

constexpr int kFileCount = 200;

void run(std::vector<std::string> words) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  pid_t child = 0;
  int status = 0;
  if (posix_spawn(&child, arguments[0], nullptr, nullptr, arguments.data(), environ) != 0 ||
      waitpid(child, &status, 0) != child || status != 0)
    throw std::runtime_error(words[0] + " failed");
}

std::string shaderOfSize(std::size_t bytes) {
  std::string text = "precision highp float;\nuniform vec4 tint;\nvarying vec2 uv;\nvoid main() {\n  vec4 c = tint;\n";
  while (text.size() < bytes) text += "  c = mix(c, tint, smoothstep(0.25, 0.75, length(uv - c.xy)));\n";
  return text + "  gl_FragColor = c;\n}\n";
}

}  // namespace

Table addProcesses() {
  const std::filesystem::path folder =
      std::filesystem::temp_directory_path() / fmt::format("refract-benchmark-{}", getpid());
  std::filesystem::create_directory(folder);
  const auto write = [&](int number, std::size_t bytes) {
    const std::string path = folder / fmt::format("{}.frag", number);
    std::ofstream(path) << shaderOfSize(bytes);
    return path;
  };
  const auto add = [](const char* name, std::size_t runs, const std::vector<std::string>& words) {
    Timings::add(fmt::format("process/{}", name), runs, [words] { run(words); }, Timings::Clock::Wall);
  };

  add("empty", 50, {"/bin/true"});
  add("one file", 50, {REFRACT_REFRACTC, "translate", "--to", "spirv", "-o", "/dev/null", write(0, 1000)});
  std::vector<std::string> many{REFRACT_REFRACTC, "translate", "--to", "spirv", "--out-dir", folder};
  for (int i = 1; i <= kFileCount; ++i) many.push_back(write(i, 10'000));
  add("one job", 1, many);
  many.insert(many.end(), {"--jobs", "2"});
  add("two jobs", 1, many);

  return [folder](const Timings& timings) {
    std::filesystem::remove_all(folder);
    const auto compare = [&](std::string_view what, const char* first, const char* second) {
      const auto a = timings.microsecondsOf(fmt::format("process/{}", first));
      const auto b = timings.microsecondsOf(fmt::format("process/{}", second));
      if (a && b) fmt::print("\n{}: {:.2f} ms and {:.2f} ms\n", what, *a / 1000, *b / 1000);
    };
    compare("An empty process, and refractc from 1 KB to SPIR-V", "empty", "one file");
    compare(fmt::format("refractc on {} files of 10 KB, with one job and with two", kFileCount), "one job", "two jobs");
  };
}

}  // namespace refract::bench
