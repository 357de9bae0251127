#include "core/render/render_passes.h"

#include <algorithm>
#include <filesystem>

#include "core/ast/statements.h"
#include "core/render/missing_stages.h"

namespace refract {
namespace {

// The macro that selects a sampler's buffer; empty if its name asks for none.
std::string bufferMacroOf(std::string_view sampler) {
  for (const auto& [prefix, macro] :
       {std::pair<std::string_view, std::string_view>{"u_buffer", "BUFFER_"}, {"u_doubleBuffer", "DOUBLE_BUFFER_"}})
    if (sampler.starts_with(prefix) && sampler.size() == prefix.size() + 1 && sampler.back() >= '0' &&
        sampler.back() <= '6')
      return fmt::format("{}{}", macro, sampler.back());
  return "";
}

bool isShaderFile(const std::filesystem::path& path) {
  return path.extension() == ".glsl" || path.extension() == ".frag" || path.extension() == ".fs";
}

void wireSource(const DeclaredInput& input, const Translation& translation, PassWiring& wiring) {
  constexpr std::string_view kScheme = "file://";
  const std::string source = input.source.substr(input.source.starts_with(kScheme) ? kScheme.size() : 0);
  const std::filesystem::path own =
      std::filesystem::path(translation.shaderFor(Stage::Fragment)->file->path).lexically_normal();
  const std::filesystem::path path = source == "self" ? own : (own.parent_path() / source).lexically_normal();
  std::error_code ignored;
  std::string problem = "there is no such file";
  if (path == own || (isShaderFile(path) && std::filesystem::is_regular_file(path, ignored))) {
    wiring.reads[input.name] = path;
    wiring.sampling[input.name] = {Filter::Linear, Wrap::Repeat};
  } else if (auto picture =
                 std::filesystem::is_regular_file(path, ignored) ? loadPicture(path, problem) : std::nullopt) {
    wiring.pictures[input.name] = std::make_shared<const Picture>(*std::move(picture));
  } else {
    wiring.warnings.push_back(
        fmt::format("cannot read '{}' for {}: {}; the test picture stands in", input.source, input.name, problem));
  }
}

PassWiring wiringOf(const Translation& translation) {
  PassWiring wiring;
  const TranslatedShader* fragment = translation.shaderFor(Stage::Fragment);
  if (!fragment || translation.hasErrors()) return wiring;
  fragment->tree->forEachGlobal([&](const Variable& variable) {
    if (!variable.mentioned || variable.type != textureType(TypeKind::Sampler, Scalar::Float, TextureShape::Flat))
      return;
    const std::string name(variable.name);
    if (name == "backbuffer") {
      wiring.reads[name] = kLastPicture;
      wiring.sampling[name] = {Filter::Nearest, Wrap::Clamp};
    } else if (const std::string macro = bufferMacroOf(name); !macro.empty()) {
      wiring.reads[name] = macro;
      wiring.sampling[name] = {Filter::Linear, Wrap::Clamp};
    } else if (fragment->dialect.kind == Dialect::Transition || fragment->dialect.kind == Dialect::Isf) {
      wiring.sampling[name] = {Filter::Linear, Wrap::Clamp};
    }
  });
  for (const DeclaredInput& input : fragment->dialect.inputs) {
    if (!input.initial.empty()) wiring.values[input.name] = input.initial;
    if (!input.source.empty()) wireSource(input, translation, wiring);
  }
  return wiring;
}

// A buffer is named by the macro that selects it, or by its shader's file.
std::shared_ptr<const Translation> translateBuffer(const std::string& buffer, bool isMacro, const Translation& shown) {
  const SourceFile& own = *shown.shaderFor(Stage::Fragment)->file;
  Options options = shown.options;
  options.front.defines.push_back({isMacro ? buffer : std::string(kShadertoyBufferMacro), "1"});
  ShaderSource source{own.path, own.text, Stage::Fragment};
  if (!isMacro && buffer != std::filesystem::path(own.path).lexically_normal())
    source = {buffer, options.front.readFile ? options.front.readFile(buffer).value_or("") : "", Stage::Fragment};
  return translateWholeProgram({std::move(source)}, options).translation;
}

}  // namespace

RenderPasses passesOf(const std::shared_ptr<const Translation>& shown) {
  RenderPasses passes{{shown, wiringOf(*shown)}};
  for (std::size_t next = 0; next < passes.size(); ++next) {
    const std::map<std::string, std::string> reads = passes[next].wiring.reads;
    for (const auto& [sampler, buffer] : reads) {
      if (std::ranges::count(passes, buffer, [](const RenderPass& pass) { return pass.wiring.buffer; }) > 0) continue;
      if (passes.size() == kMostRenderPasses) {
        passes.front().wiring.warnings.push_back(
            fmt::format("'{}' is left out: a frame has at most {} passes", buffer, kMostRenderPasses));
        continue;
      }
      RenderPass pass = passes.front();
      if (buffer != kLastPicture) {
        pass.translation = translateBuffer(buffer, buffer == bufferMacroOf(sampler), *shown);
        pass.wiring = wiringOf(*pass.translation);
      }
      pass.wiring.buffer = buffer;
      pass.wiring.eightBit = buffer == kLastPicture;
      passes.push_back(std::move(pass));
    }
  }
  // The buffers by name, then the window, then the copies of its picture for the next frame.
  const TranslatedShader* fragment = shown->shaderFor(Stage::Fragment);
  const std::string own = fragment ? std::filesystem::path(fragment->file->path).lexically_normal().string() : "";
  std::ranges::sort(passes, {}, [&](const RenderPass& pass) {
    const std::string_view buffer = pass.wiring.buffer;
    return std::tuple(!buffer.empty() && (buffer == kLastPicture || buffer == own), buffer.empty(), buffer);
  });
  return passes;
}

}  // namespace refract
