// Reads the JSON comment that opens a shader in the Interactive Shader Format.
#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "core/translate/dialects/host_inputs.h"

namespace refract::dialects {
namespace {

using nlohmann::json;

struct IsfType {
  std::string_view name;
  std::string_view glsl;
  std::size_t components;
};

constexpr auto kIsfTypes = std::to_array<IsfType>({{"event", "bool", 1},
                                                   {"bool", "bool", 1},
                                                   {"long", "int", 1},
                                                   {"float", "float", 1},
                                                   {"point2D", "vec2", 2},
                                                   {"color", "vec4", 4},
                                                   {"image", "sampler2D", 0},
                                                   {"audio", "sampler2D", 0},
                                                   {"audioFFT", "sampler2D", 0}});

// Within the comment's marks; unknown unless the file opens with a comment that opens with a brace.
Span isfHeaderOf(const SourceFile& file) {
  constexpr std::string_view kBlanks = " \t\r\n";
  const std::string_view text = file.text;
  const std::size_t comment = std::min(text.find_first_not_of(kBlanks), text.size());
  if (!text.substr(comment).starts_with("/*")) return {};
  const std::size_t begin = text.find_first_not_of(kBlanks, comment + 2);
  if (begin == std::string_view::npos || text[begin] != '{') return {};
  const std::size_t end = std::min(text.find("*/", begin), text.size());
  return {file.base + static_cast<std::uint32_t>(begin), file.base + static_cast<std::uint32_t>(end)};
}

// Null if there is none. Never a copy: copying recurses, and the header may be nested without bound.
const json& memberOf(const json& object, const char* key) {
  static const json kNull;
  return object.is_object() && object.contains(key) ? object[key] : kNull;
}

std::string stringIn(const json& object, const char* key) {
  const json& member = memberOf(object, key);
  return member.is_string() ? member.get<std::string>() : "";
}

std::vector<double> numbersIn(const json& object, const char* key, std::size_t components) {
  std::vector<double> numbers;
  // Iterating over a number or a boolean visits that one value.
  for (const json& value : memberOf(object, key)) {
    if (value.is_number()) numbers.push_back(value.get<double>());
    if (value.is_boolean()) numbers.push_back(value.get<bool>() ? 1 : 0);
  }
  return numbers.size() == components ? numbers : std::vector<double>();
}

class IsfReader {
public:
  IsfReader(Span header, Diagnostics& diagnostics) : header_(header), diagnostics_(diagnostics) {}

  std::vector<HostInput> read(const json& root) {
    for (const json& input : memberOf(root, "INPUTS")) addInput(input);
    const json& imported = memberOf(root, "IMPORTED");
    for (const auto& [key, image] : imported.items())
      addImage(imported.is_object() ? key : stringIn(image, "NAME"), stringIn(image, "PATH"));
    for (const json& pass : memberOf(root, "PASSES"))
      if (const std::string target = stringIn(pass, "TARGET"); !target.empty()) addImage(target, "");
    return std::move(inputs_);
  }

private:
  void addInput(const json& input) {
    const std::string name = stringIn(input, "NAME");
    const std::string typeName = stringIn(input, "TYPE");
    const auto* type = std::ranges::find(kIsfTypes, typeName, &IsfType::name);
    if (type == kIsfTypes.end()) {
      diagnostics_.error(header_.start(), "the ISF input '{}' has the unknown TYPE '{}'", name, typeName);
      return;
    }
    const auto numbers = [&](const char* key) { return numbersIn(input, key, type->components); };
    add({{name, numbers("DEFAULT"), numbers("MIN"), numbers("MAX"), "", header_}, std::string(type->glsl)});
  }

  void addImage(const std::string& name, const std::string& path) {
    add({{.name = name, .source = path, .span = header_}, "sampler2D"});
  }

  void add(HostInput input) {
    if (isPlainName(input.name))
      inputs_.push_back(std::move(input));
    else
      diagnostics_.error(header_.start(), "'{}' in the ISF header cannot be the name of a uniform", input.name);
  }

  Span header_;
  Diagnostics& diagnostics_;
  std::vector<HostInput> inputs_;
};

}  // namespace

bool startsWithIsfHeader(const SourceFile& file) {
  const Span header = isfHeaderOf(file);
  if (!header.known()) return false;
  // Other hosts, such as VEDA, open complete shaders with JSON too.
  const std::string_view text = std::string_view(file.text).substr(header.begin - file.base, header.end - header.begin);
  return std::ranges::any_of(std::array{"\"INPUTS\"", "\"ISFVSN\"", "\"CATEGORIES\"", "\"CREDIT\"", "\"DESCRIPTION\""},
                             [&](const char* key) { return text.find(key) != std::string_view::npos; });
}

std::vector<HostInput> inputsInIsfHeader(const SourceFile& file, Diagnostics& diagnostics) {
  const Span header = isfHeaderOf(file);
  if (!header.known()) return {};
  try {
    const json root = json::parse(file.text.substr(header.begin - file.base, header.end - header.begin));
    return IsfReader(header, diagnostics).read(root);
  } catch (const json::parse_error& error) {
    const auto offset = std::min(header.begin + static_cast<std::uint32_t>(error.byte) - 1, header.end);
    diagnostics.error({offset, offset}, "the ISF header is not valid JSON here");
  } catch (const json::out_of_range&) {
    diagnostics.error(header.start(), "a number in the ISF header is too large");
  }
  return {};
}

}  // namespace refract::dialects
