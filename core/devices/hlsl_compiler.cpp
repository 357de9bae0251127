#include "core/devices/hlsl_compiler.h"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <glslang/SPIRV/spirv.hpp>
#include <set>

#include "core/devices/device.h"

namespace refract {
namespace {

EShLanguage languageOf(Stage stage) {
  return stage == Stage::Vertex ? EShLangVertex : stage == Stage::Fragment ? EShLangFragment : EShLangCompute;
}

// Direct3D has no point coordinate. It comes in at a location that no varying has, and is made the built-in afterwards.
constexpr std::uint32_t kPointCoordLocation = 200;

// What glslang needs to be told about a declaration with this semantic or register: Vulkan links by location, and wants
// to know the format of an image.
std::string attributeFor(std::string_view semantic, const DriverProgram& program) {
  for (const ReflectedOpaque& image : program.reflection.images) {
    if (semantic != fmt::format("register(u{}", image.binding)) continue;
    std::string format(nameOf(image.qualifiers.format));
    std::erase(format, '_');
    return fmt::format("[[spv::format_{}]]", format);
  }
  constexpr std::string_view kNumbered = "TEXCOORD";
  if (semantic.starts_with(kNumbered)) return fmt::format("[[vk::location({})]]", semantic.substr(kNumbered.size()));
  if (semantic == "POINTCOORD") return fmt::format("[[vk::location({})]]", kPointCoordLocation);
  return semantic == "PSIZE" ? R"([[vk::builtin("PointSize")]])" : "";
}

// The writer puts each input and output on a line of its own: `type name : SEMANTIC;`.
std::string withVulkanAttributes(std::string_view text, const DriverProgram& program) {
  std::string result;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end) {
    end = std::min(text.find('\n', begin), text.size() - 1) + 1;
    const std::string_view line = text.substr(begin, end - begin);
    if (const std::size_t colon = line.rfind(" : ");
        colon != std::string_view::npos && line.find('?') == std::string_view::npos) {
      const std::string_view rest = line.substr(colon + 3);
      result += attributeFor(rest.substr(0, rest.find_first_of(";,)")), program);
    }
    result += line;
  }
  return result;
}

// Says what glslang has no attribute for: the point coordinate, and that SV_Target1 is the second source of blending.
void redecorate(std::vector<std::uint32_t>& words, bool dualSource) {
  constexpr std::size_t kHeader = 5;
  std::set<std::uint32_t> outputs;
  for (std::size_t i = kHeader; i < words.size(); i += words[i] >> spv::WordCountShift)
    if ((words[i] & spv::OpCodeMask) == spv::OpVariable && words[i + 3] == spv::StorageClassOutput)
      outputs.insert(words[i + 2]);
  for (std::size_t i = kHeader; i < words.size(); i += words[i] >> spv::WordCountShift) {
    if ((words[i] & spv::OpCodeMask) != spv::OpDecorate || words[i + 2] != spv::DecorationLocation) continue;
    if (words[i + 3] == kPointCoordLocation) {
      words[i + 2] = spv::DecorationBuiltIn;
      words[i + 3] = spv::BuiltInPointCoord;
    } else if (dualSource && words[i + 3] == 1 && outputs.contains(words[i + 1])) {
      words[i + 3] = 0;
      words.insert(words.begin() + i, {words[i], words[i + 1], spv::DecorationIndex, 1});
    }
  }
}

void compile(StageCode& code, const DriverProgram& program) {
  const EShLanguage language = languageOf(code.stage);
  glslang::TShader shader(language);
  const std::string annotated = withVulkanAttributes(code.text, program);
  const char* text = annotated.c_str();
  shader.setStrings(&text, 1);
  shader.setEntryPoint("main");
  shader.setEnvInput(glslang::EShSourceHlsl, language, glslang::EShClientVulkan, 100);
  shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_1);
  shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_3);
  shader.setHlslIoMapping(true);
  shader.setDxPositionW(true);
  shader.setShiftBinding(glslang::EResUbo, kHlslBufferBase);
  shader.setShiftBinding(glslang::EResTexture, kHlslTextureBase);
  shader.setShiftBinding(glslang::EResUav, kHlslStorageBase);
  shader.setShiftBinding(glslang::EResSampler, kHlslSamplerBase);

  const auto rules = static_cast<EShMessages>(
      EShMsgSpvRules | EShMsgVulkanRules | EShMsgReadHlsl | EShMsgHlslOffsets | EShMsgHlslLegalization |
      (program.route == Route::Hlsl3 ? EShMsgHlslDX9Compatible : EShMsgDefault));
  glslang::TProgram linked;
  linked.addShader(&shader);
  if (!shader.parse(GetDefaultResources(), 100, false, rules) || !linked.link(rules) || !linked.mapIO())
    throw DeviceError(FailureKind::Refused, fmt::format("glslang refuses the HLSL of the {} shader:\n{}{}",
                                                        nameOf(code.stage), shader.getInfoLog(), linked.getInfoLog()));
  glslang::SpvOptions options;
  options.disableOptimizer = false;  // HLSL becomes legal SPIR-V only by inlining
  glslang::GlslangToSpv(*linked.getIntermediate(language), code.words, &options);
  redecorate(code.words, code.stage == Stage::Fragment && program.colorOutputs[0].hasSecondSource);
}

}  // namespace

void compileHlsl(DriverProgram& program) {
  [[maybe_unused]] static const bool kStarted = glslang::InitializeProcess();
  for (StageCode& code : program.stages)
    if (code.words.empty()) compile(code, program);
}

}  // namespace refract
