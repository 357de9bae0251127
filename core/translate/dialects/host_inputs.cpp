#include "core/translate/dialects/host_inputs.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <map>

namespace refract::dialects {
namespace {

bool isWordCharacter(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

// Reads a directive or a comment from left to right. It never passes the end of the line.
class LineReader {
public:
  explicit LineReader(std::string_view text) : rest_(text) {}

  bool take(std::string_view expected) {
    skipBlanks();
    if (!rest_.starts_with(expected)) return false;
    rest_.remove_prefix(expected.size());
    return true;
  }

  std::string_view word() {
    skipBlanks();
    return cut(static_cast<std::size_t>(std::ranges::find_if_not(rest_, isWordCharacter) - rest_.begin()));
  }

  std::string_view quoted() { return take("\"") ? cut(std::min(rest_.find('"'), rest_.size())) : ""; }

  // A literal, or a constructor of literals, with all the components of `type`. Empty if it is anything else.
  std::vector<double> value(std::string_view type) {
    std::vector<double> numbers;
    if (!readLiteral(numbers) && take("(")) {
      while (readLiteral(numbers) && take(",")) continue;
      if (!take(")")) return {};
    }
    const std::size_t size =
        type.find("vec") == std::string_view::npos ? 1 : static_cast<std::size_t>(type.back() - '0');
    if (numbers.size() == 1 && size <= 4) numbers.resize(size, numbers.front());
    return numbers.size() == size ? numbers : std::vector<double>();
  }

private:
  void skipBlanks() { cut(std::min(rest_.find_first_not_of(" \t"), rest_.size())); }

  std::string_view cut(std::size_t length) {
    const std::string_view part = rest_.substr(0, length);
    rest_.remove_prefix(length);
    return part;
  }

  // Takes a word even if that is no literal.
  bool readLiteral(std::vector<double>& numbers) {
    take("+");
    double number = 0;
    const char* first = std::to_address(rest_.begin());
    const auto [end, error] = std::from_chars(first, std::to_address(rest_.end()), number);
    cut(static_cast<std::size_t>(end - first));
    const std::string_view letters = rest_.starts_with(' ') ? "" : word();
    if (error != std::errc{} && letters != "true" && letters != "false") return false;
    numbers.push_back(letters == "true" ? 1 : number);
    return true;
  }

  std::string_view rest_;
};

bool isUniformType(std::string_view type) {
  if (type.size() == 5 && type.starts_with('i')) type.remove_prefix(1);
  return type == "float" || type == "int" || type == "vec2" || type == "vec3" || type == "vec4";
}

void readUniformDirective(LineReader line, Span span, std::vector<HostInput>& inputs, Diagnostics& diagnostics) {
  const std::string_view written = line.word();
  HostInput input{{.name = std::string(line.word()), .span = span},
                  std::string(written == "color3" ? "vec3" : written)};
  bool readable = isUniformType(input.type) && isPlainName(input.name);
  if (readable && line.take("=")) {
    input.initial = line.value(input.type);
    readable = !input.initial.empty();
  }
  if (readable && line.take("in")) {
    if (line.take("{")) input.minimum = line.value(input.type);
    if (line.take(",")) input.maximum = line.value(input.type);
    readable = !input.minimum.empty() && !input.maximum.empty() && line.take("}");
  }
  if (!readable) diagnostics.error(span, "expected a line like '#iUniform float speed = 1.0 in {{0.0, 5.0}}'");
  if (isUniformType(input.type) && isPlainName(input.name)) inputs.push_back(std::move(input));
}

void readChannelDirective(LineReader line, HostInput& channel, Span span, Diagnostics& diagnostics) {
  const std::string_view setting = line.take("::") ? line.word() : "";
  const std::string_view value = line.quoted();
  if (value.empty()) {
    diagnostics.error(span, "expected a value in quotes, as in '#iChannel0 \"file://noise.png\"'");
  } else if (setting.empty()) {
    channel.source = value;
    channel.span = span;
  } else if (setting == "Type") {
    channel.type = value == "CubeMap" ? "samplerCube" : "sampler2D";
  } else {
    diagnostics.warning(span, "the setting '{}' of a channel is not applied", setting);
  }
}

}  // namespace

bool isPlainName(std::string_view text) {
  return !text.empty() && std::isdigit(static_cast<unsigned char>(text[0])) == 0 &&
         std::ranges::all_of(text, isWordCharacter);
}

std::vector<HostInput> inputsInDirectives(std::span<const Span> directives, const SourceSet& sources,
                                          Diagnostics& diagnostics) {
  std::vector<HostInput> inputs;
  std::map<std::string_view, HostInput> channels;
  for (const Span span : directives) {
    LineReader line(sources.textOf(span).substr(1));
    const std::string_view name = line.word();
    if (name == "iUniform") {
      readUniformDirective(line, span, inputs, diagnostics);
    } else if (name.starts_with("iChannel")) {
      const HostInput unset{{.name = std::string(name), .span = span}, "sampler2D"};
      readChannelDirective(line, channels.try_emplace(name, unset).first->second, span, diagnostics);
    } else if (name != "StrictCompatibility") {
      diagnostics.error(span, "#{} is not supported", name);
    }
  }
  for (auto& [name, channel] : channels) inputs.push_back(std::move(channel));
  return inputs;
}

std::vector<HostInput> inputsInComments(const Survey& survey, const SourceSet& sources) {
  std::vector<HostInput> inputs;
  const front::Token* end = survey.tokens.data();
  for (const auto& [type, name] : survey.uniforms) {
    while (end < name || (end->kind != front::TokenKind::Semicolon && end->kind != front::TokenKind::End)) ++end;
    // Its own comment comes first; one after the declaration speaks for all of its names.
    for (const front::Token* before : {name, end}) {
      constexpr std::uint32_t kLongestComment = 1000;
      LineReader comment(sources.textOf({before->span.end, before->span.end + kLongestComment}));
      if (!(comment.take("/*") || comment.take("//")) || !comment.take("=")) continue;
      inputs.push_back({{.name = std::string(name->text()), .initial = comment.value(type), .span = name->span}});
      break;
    }
  }
  return inputs;
}

}  // namespace refract::dialects
