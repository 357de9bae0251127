#include "core/translate/dialects/prelude.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/ast/type.h"

namespace refract::dialects {
namespace {

struct HostUniform {
  std::string_view type;
  std::string_view name;
};

constexpr auto kShadertoyUniforms = std::to_array<HostUniform>({{"vec3", "iResolution"},
                                                                {"float", "iTime"},
                                                                {"float", "iGlobalTime"},
                                                                {"float", "iTimeDelta"},
                                                                {"float", "iFrameRate"},
                                                                {"int", "iFrame"},
                                                                {"vec4", "iMouse"},
                                                                {"vec4", "iDate"},
                                                                {"float", "iSampleRate"},
                                                                {"float[4]", "iChannelTime"},
                                                                {"vec3[4]", "iChannelResolution"},
                                                                {"sampler2D", "iChannel0"},
                                                                {"sampler2D", "iChannel1"},
                                                                {"sampler2D", "iChannel2"},
                                                                {"sampler2D", "iChannel3"}});
constexpr auto kTransitionUniforms =
    std::to_array<HostUniform>({{"float", "progress"}, {"float", "ratio"}, {"sampler2D", "from"}, {"sampler2D", "to"}});
constexpr auto kIsfUniforms = std::to_array<HostUniform>({{"float", "TIME"},
                                                          {"float", "TIMEDELTA"},
                                                          {"int", "FRAMEINDEX"},
                                                          {"int", "PASSINDEX"},
                                                          {"vec2", "RENDERSIZE"},
                                                          {"vec4", "DATE"}});

constexpr std::string_view kIsfMacros = R"(#define isf_FragNormCoord (gl_FragCoord.xy / RENDERSIZE)
#define vv_FragNormCoord isf_FragNormCoord
#define IMG_SIZE(image) vec2(textureSize(image, 0))
#define IMG_NORM_PIXEL(image, place) texture(image, place)
#define IMG_PIXEL(image, place) texture(image, (place) / IMG_SIZE(image))
#define IMG_THIS_NORM_PIXEL(image) texture(image, isf_FragNormCoord)
#define IMG_THIS_PIXEL(image) texture(image, isf_FragNormCoord)
)";

struct Respelling {
  std::string_view old;
  std::string_view now;
};

constexpr auto kOldWords = std::to_array<Respelling>({{"attribute", "in"},
                                                      {"texture2D", "texture"},
                                                      {"texture3D", "texture"},
                                                      {"textureCube", "texture"},
                                                      {"texture2DLod", "textureLod"},
                                                      {"textureCubeLod", "textureLod"},
                                                      {"texture2DProj", "textureProj"}});
// Plain names before desktop GLSL 4.00, but keywords of GLSL ES 3.20.
constexpr auto kLaterKeywords = std::to_array<std::string_view>({"sample", "patch", "precise", "buffer"});

bool needsDesktopRules(const PreludeRequest& request, const Survey& survey) {
  if (request.desktopVersion != 0 || request.dialect == Dialect::Desktop || request.dialect == Dialect::Isf)
    return true;
  if (request.esVersion != 0) return false;
  // Shadertoy itself has no #include and writes main(), so such a shader is for one of its imitators on the desktop.
  if (request.dialect == Dialect::Shadertoy)
    return !request.hasHostDirectives && (request.includesFiles || survey.hasMain);
  // A library does not say who will include it.
  return request.dialect == Dialect::Library;
}

class PreludeWriter {
public:
  PreludeWriter(const PreludeRequest& request, const Survey& survey)
      : request_(request), survey_(survey), asDesktop_(needsDesktopRules(request, survey)) {
    if (asDesktop_)
      version_ = 320;
    else if (request.dialect == Dialect::Shadertoy)
      version_ = std::max(request.esVersion, 300);
    else
      version_ = std::max(request.esVersion, 100);
  }

  std::string write() {
    writeLanguage();
    if (asDesktop_ || request_.hasHostDirectives) writeOldWords();
    for (const Survey::Uniform& uniform : survey_.uniforms) declared_.insert(uniform.name->text());
    for (const HostInput& input : request_.inputs)
      if (!input.type.empty()) declare({input.type, input.name});

    if (request_.dialect == Dialect::Shadertoy) writeShadertoy();
    if (request_.dialect == Dialect::Transition) writeTransition();
    if (request_.dialect == Dialect::Isf) {
      declareAll(kIsfUniforms);
      text_ += kIsfMacros;
    }
    if (request_.dialect == Dialect::Library) {
      if (version_ >= 300 && leansOnShadertoy(survey_)) declareAll(kShadertoyUniforms);
      text_ += "void main() {}\n";
    }
    return std::move(text_);
  }

private:
  template <class... Args>
  void line(fmt::format_string<Args...> format, Args&&... args) {
    (text_ += fmt::format(format, std::forward<Args>(args)...)) += '\n';
  }

  void declare(HostUniform uniform) {
    if (declared_.insert(uniform.name).second) line("uniform {} {};", uniform.type, uniform.name);
  }
  void declareAll(std::span<const HostUniform> uniforms) {
    for (const HostUniform uniform : uniforms) declare(uniform);
  }

  std::string_view colorOutput() {
    if (version_ == 100) return "gl_FragColor";
    if (declared_.insert("hostColor").second) line("out vec4 hostColor;");
    return "hostColor";
  }

  void writeLanguage() {
    line("#version {}{}", version_, version_ == 100 ? "" : " es");
    if (asDesktop_) {
      line("#extension GL_EXT_shader_implicit_conversions : enable");
      line("#extension GL_EXT_shader_non_constant_global_initializers : enable");
    }
    line("precision highp float;\nprecision highp int;\nprecision highp sampler2D;");
    if (version_ == 100) return;
    std::set<std::string_view> types;
    for (const front::Token& token : survey_.tokens)
      if (token.text().find("sampler") <= 1 || token.text().find("image") <= 1) types.insert(token.text());
    for (const Type& type : allTextureTypes())
      if (types.contains(type.name) && type.name != "sampler2D") line("precision highp {};", type.name);
  }

  // Desktop drivers still take the words that GLSL ES 3.00 dropped.
  void writeOldWords() {
    const bool fragment = request_.stage == Stage::Fragment;
    for (const auto [old, now] : kOldWords)
      if (survey_.mentions(old)) line("#define {} {}", old, now);
    if (survey_.mentions("varying")) line("#define varying {}", fragment ? "in" : "out");
    if (fragment && survey_.mentions("gl_FragColor")) line("#define gl_FragColor {}", colorOutput());
    const bool old =
        request_.dialect == Dialect::Isf || (request_.desktopVersion != 0 && request_.desktopVersion < 400);
    for (const std::string_view word : kLaterKeywords)
      if (old && survey_.mentions(word)) line("#define {0} {0}_", word);
  }

  void writeShadertoy() {
    line("#ifndef HW_PERFORMANCE\n#define HW_PERFORMANCE 1\n#endif");
    if (request_.hasHostDirectives) line("#define SHADER_TOY");
    declareAll(kShadertoyUniforms);
    if (survey_.hasMain) return;
    const std::string_view color = colorOutput();
    line("void mainImage(out {0} vec4 fragColor, in {0} vec2 fragCoord);", survey_.entryPrecision);
    line("void main() {{\n  mainImage({}, gl_FragCoord.xy);", color);
    line("#ifndef {}\n  {}.a = 1.0;\n#endif\n}}", kShadertoyBufferMacro, color);
  }

  void writeTransition() {
    const std::string_view lookup = version_ == 100 ? "texture2D" : "texture";
    declareAll(kTransitionUniforms);
    line("vec4 getFromColor(vec2 uv) {{ return {}(from, uv); }}", lookup);
    line("vec4 getToColor(vec2 uv) {{ return {}(to, uv); }}", lookup);
    if (survey_.hasMain) return;
    line("{} vec2 v_texcoord;", version_ == 100 ? "varying" : "in");
    line("{0} vec4 transition({0} vec2 uv);", survey_.entryPrecision);
    line("void main() {{ {} = transition(v_texcoord); }}", colorOutput());
  }

  const PreludeRequest& request_;
  const Survey& survey_;
  bool asDesktop_;
  int version_;
  std::set<std::string_view> declared_;
  std::string text_;
};

}  // namespace

std::string preludeFor(const PreludeRequest& request, const Survey& survey) {
  return PreludeWriter(request, survey).write();
}

bool leansOnShadertoy(const Survey& survey) {
  return std::ranges::any_of(kShadertoyUniforms, [&](HostUniform uniform) {
    return survey.mentions(uniform.name) && !survey.declaresUniform(uniform.name);
  });
}

}  // namespace refract::dialects
