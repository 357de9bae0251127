#include "core/render/shadertoy_file.h"

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "core/render/missing_stages.h"

namespace refract {
namespace {

using nlohmann::json;

// The API and the site name some fields differently, and one has numbers for ids where the other has strings.
std::string fieldOf(const json& object, const char* name, const char* otherName = "") {
  const json value = object.value(name, object.value(otherName, json("")));
  return value.is_string() ? value.get<std::string>() : value.dump();
}

Sampling samplingOf(const json& input) {
  const json sampler = input.value("sampler", json::object());
  const std::string filter = fieldOf(sampler, "filter");
  return {filter == "nearest"  ? Filter::Nearest
          : filter == "mipmap" ? Filter::Mipmap
                               : Filter::Linear,
          fieldOf(sampler, "wrap") == "repeat" ? Wrap::Repeat : Wrap::Clamp};
}

class ShadertoyReader {
public:
  ShadertoyReader(std::string path, Options options, const json& tabs)
      : path_(std::move(path)), options_(std::move(options)) {
    for (const json& tab : tabs) {
      const std::string kind = fieldOf(tab, "type");
      if (kind == "common") common_ = tab.at("code");
      if (kind == "buffer")
        buffers_[fieldOf(tab.at("outputs").at(0), "id")] = fmt::format("Buffer {:c}", 'A' + buffers_.size());
    }
    // The image may be listed first, but is drawn last.
    for (const json& tab : tabs) {
      const std::string kind = fieldOf(tab, "type");
      if (kind == "buffer") add(tab, buffers_.at(fieldOf(tab.at("outputs").at(0), "id")));
      if (kind != "buffer" && kind != "image" && kind != "common")
        warnings_.push_back(fmt::format("the {} tab is left out", kind));
    }
    add(*std::ranges::find_if(tabs, [](const json& tab) { return fieldOf(tab, "type") == "image"; }), "");
    passes_.back().wiring.warnings = std::move(warnings_);
  }

  RenderPasses take() { return std::move(passes_); }

private:
  void add(const json& tab, const std::string& buffer) {
    const std::string title = buffer.empty() ? "Image" : buffer;
    PassWiring wiring;
    wiring.buffer = buffer;
    std::string text = "#version 300 es\n";
    for (const json& input : tab.value("inputs", json::array())) {
      const std::string sampler = fmt::format("iChannel{}", input.at("channel").get<unsigned>() % 4);
      const std::string kind = fieldOf(input, "ctype", "type");
      wiring.sampling[sampler] = samplingOf(input);
      if (kind == "cubemap" || kind == "volume")
        text += fmt::format("uniform highp sampler{} {};\n", kind == "volume" ? "3D" : "Cube", sampler);
      if (const auto read = buffers_.find(fieldOf(input, "id")); kind == "buffer" && read != buffers_.end()) {
        wiring.reads[sampler] = read->second;
      } else if (kind == "buffer" || kind == "keyboard") {
        // No key is down, and a buffer without a tab stays empty.
        wiring.pictures[sampler] = std::make_shared<const Picture>(Size{256, 3});
      } else {
        warnings_.push_back(fmt::format("the file does not bring the {} for {} of {}; the test picture stands in", kind,
                                        sampler, title));
      }
    }

    Options options = options_;
    options.dialect = Dialect::Shadertoy;
    if (!buffer.empty()) options.front.defines.push_back({std::string(kShadertoyBufferMacro), "1"});
    options.front.readFile = [title, common = common_, code = tab.at("code").get<std::string>()](
                                 const std::string& path) -> std::optional<std::string> {
      const std::string name = std::filesystem::path(path).filename();
      if (name == title) return code;
      return name == "Common" ? std::optional(common) : std::nullopt;
    };
    text += fmt::format("#include \"Common\"\n#include \"{}\"\n", title);
    passes_.push_back(
        {translateWholeProgram({{path_ + "/(tabs)", text, Stage::Fragment}}, options).translation, std::move(wiring)});
  }

  std::string path_;
  Options options_;
  std::string common_;
  std::map<std::string, std::string> buffers_;  // their titles, by id
  std::vector<std::string> warnings_;
  RenderPasses passes_;
};

}  // namespace

std::optional<RenderPasses> readShadertoyFile(const ShaderSource& file, const Options& options, std::string& problem) {
  try {
    constexpr int kDeepest = 32;
    const json whole = json::parse(file.text, [](int depth, json::parse_event_t, json&) { return depth < kDeepest; });
    const json& first = whole.is_array() ? whole.at(0) : whole;
    const json& tabs = (first.contains("Shader") ? first.at("Shader") : first).at("renderpass");
    const auto images = std::ranges::count_if(tabs, [](const json& tab) { return fieldOf(tab, "type") == "image"; });
    if (images == 1 && tabs.size() <= kMostRenderPasses) {
      RenderPasses passes = ShadertoyReader(file.path, options, tabs).take();
      if (whole.is_array() && whole.size() > 1)
        passes.back().wiring.warnings.push_back(
            fmt::format("the file holds {} shaders, and only the first is drawn", whole.size()));
      return passes;
    }
    problem = fmt::format("it must have one image tab, and at most {} tabs in all", kMostRenderPasses);
  } catch (const json::exception& error) {
    const std::string_view words = error.what();
    problem = words.substr(words.find("] ") + 2);
  }
  return std::nullopt;
}

}  // namespace refract
