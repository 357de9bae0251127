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

constexpr std::size_t kHeaderWords = 5;

// Direct3D has no point coordinate. It comes in at a location that no varying has, and is made the built-in afterwards.
constexpr std::uint32_t kPointCoordLocation = 200;

// What glslang needs to be told about a field with this semantic, since Vulkan links by location.
std::string attributeFor(std::string_view semantic) {
  constexpr std::string_view kNumbered = "TEXCOORD";
  if (semantic.starts_with(kNumbered)) return fmt::format("[[vk::location({})]]", semantic.substr(kNumbered.size()));
  if (semantic == "POINTCOORD") return fmt::format("[[vk::location({})]]", kPointCoordLocation);
  return semantic == "PSIZE" ? R"([[vk::builtin("PointSize")]])" : "";
}

// glslang knows shader model 3's samplers, but few of its semantics.
std::string inLaterSemantics(std::string_view field, std::string_view semantic, Stage stage) {
  if (semantic == "POSITION") return fmt::format("{} : SV_Position;", field);
  if (semantic == "VPOS") return "float4 gl_FragCoord : SV_Position;";
  if (semantic == "VFACE") return "bool gl_FrontFacing : SV_IsFrontFace;";
  if (semantic == "DEPTH") return fmt::format("{} : SV_Depth;", field);
  if (semantic == "TANGENT") return fmt::format("{} : TEXCOORD15;", field);
  if (semantic == "TEXCOORD0" && stage == Stage::Fragment) return fmt::format("{} : POINTCOORD;", field);
  if (semantic.starts_with("COLOR")) return fmt::format("{} : SV_Target{};", field, semantic.back());
  if (!semantic.starts_with("NORMAL")) return fmt::format("{} : {};", field, semantic);
  return fmt::format("{}{} : TEXCOORD{};", semantic.ends_with("_centroid") ? "centroid" : "", field, semantic[6]);
}

// The writer puts each input and output on a line of its own: `type name : SEMANTIC;`.
template <class Change>
std::string withFieldsChanged(std::string_view text, const Change& change) {
  std::string result;
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = std::min(text.find('\n', begin), text.size());
    const std::string_view line = text.substr(begin, end - begin);
    const std::size_t colon = line.rfind(" : ");
    if (colon == std::string_view::npos || !line.ends_with(';') || line.find('?') != std::string_view::npos) {
      result += line;
    } else {
      result += change(line.substr(0, colon), line.substr(colon + 3, line.size() - colon - 4));
    }
    result += '\n';
  }
  return result;
}

// HLSL does not state an image's format, and glslang would guess.
std::string formatAttributeFor(std::string_view semantic, const DriverProgram& program) {
  for (const ReflectedOpaque& image : program.reflection.images) {
    if (semantic != fmt::format("register(u{})", image.binding)) continue;
    std::string format(nameOf(program.declaredFormat(image.qualifiers.format)));
    std::erase(format, '_');
    return fmt::format("[[spv::format_{}]]", format);
  }
  return {};
}

// glslang gives the size of a raw buffer in words, where Direct3D gives bytes.
std::string withSizesInBytes(std::string text) {
  constexpr std::string_view kQuery = ".GetDimensions(bytes";
  for (std::size_t at = text.find(kQuery); at != std::string::npos; at = text.find(kQuery, at + 1)) {
    const std::size_t name = text.find('(', at) + 1;
    const std::size_t end = text.find(')', name);
    text.insert(end + 2, fmt::format(" {} *= 4u;", text.substr(name, end - name)));
  }
  return text;
}

std::string forGlslang(const StageCode& code, const DriverProgram& program) {
  const auto modernize = [&](std::string_view field, std::string_view semantic) {
    return inLaterSemantics(field, semantic, code.stage);
  };
  const auto annotate = [&](std::string_view field, std::string_view semantic) {
    return fmt::format("{}{}{} : {};", attributeFor(semantic), formatAttributeFor(semantic, program), field, semantic);
  };
  return withFieldsChanged(
      program.route == Route::Hlsl3 ? withFieldsChanged(code.text, modernize) : withSizesInBytes(code.text), annotate);
}

// Says what glslang has no attribute for: the point coordinate, and that SV_Target1 is the second source of blending.
void redecorate(std::vector<std::uint32_t>& words, bool dualSource) {
  std::set<std::uint32_t> outputs;
  for (std::size_t i = kHeaderWords; i < words.size(); i += words[i] >> spv::WordCountShift)
    if ((words[i] & spv::OpCodeMask) == spv::OpVariable && words[i + 3] == spv::StorageClassOutput)
      outputs.insert(words[i + 2]);
  for (std::size_t i = kHeaderWords; i < words.size(); i += words[i] >> spv::WordCountShift) {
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

// glslang 12 gives a GatherCmp without an offset its reference value a second time, as a bias of an AMD extension.
void removeGatherBias(std::vector<std::uint32_t>& words) {
  constexpr std::uint32_t kPlainGather = 6;
  std::vector<std::uint32_t> kept(words.begin(), words.begin() + kHeaderWords);
  for (std::size_t i = kHeaderWords; i < words.size(); i += words[i] >> spv::WordCountShift) {
    const std::uint32_t op = words[i] & spv::OpCodeMask;
    std::uint32_t size = words[i] >> spv::WordCountShift;
    if (op == spv::OpCapability && words[i + 1] == spv::CapabilityImageGatherBiasLodAMD) continue;
    if (op == spv::OpExtension && std::string_view(reinterpret_cast<const char*>(&words[i + 1])).starts_with("SPV_AMD"))
      continue;
    if (op == spv::OpImageDrefGather && size > kPlainGather && words[i + kPlainGather] == spv::ImageOperandsBiasMask)
      size = kPlainGather;
    kept.push_back(size << spv::WordCountShift | op);
    kept.insert(kept.end(), words.data() + i + 1, words.data() + i + size);
  }
  words = std::move(kept);
}

void compile(StageCode& code, const DriverProgram& program) {
  const Route route = program.route;
  const EShLanguage language = languageOf(code.stage);
  glslang::TShader shader(language);
  const std::string annotated = forGlslang(code, program);
  const char* text = annotated.c_str();
  shader.setStrings(&text, 1);
  shader.setEntryPoint("main");
  shader.setEnvInput(glslang::EShSourceHlsl, language, glslang::EShClientVulkan, 100);
  shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_1);
  shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_3);
  shader.setHlslIoMapping(true);
  shader.setDxPositionW(true);
  shader.setAutoMapBindings(route == Route::Hlsl3);  // for the block that it makes of the `c` registers
  shader.setNoStorageFormat(true);                   // for texel buffers
  shader.setShiftBinding(glslang::EResUbo, kHlslBufferBase);
  shader.setShiftBinding(glslang::EResTexture, route == Route::Hlsl3 ? kHlslSamplerBase : kHlslTextureBase);
  shader.setShiftBinding(glslang::EResUav, kHlslStorageBase);
  shader.setShiftBinding(glslang::EResSampler, kHlslSamplerBase);

  const auto rules = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules | EShMsgReadHlsl | EShMsgHlslOffsets |
                                              EShMsgHlslLegalization |
                                              (route == Route::Hlsl3 ? EShMsgHlslDX9Compatible : EShMsgDefault));
  glslang::TProgram linked;
  linked.addShader(&shader);
  if (!shader.parse(GetDefaultResources(), 100, false, rules) || !linked.link(rules) || !linked.mapIO())
    throw DeviceError(FailureKind::Refused, fmt::format("glslang refuses the HLSL of the {} shader:\n{}{}",
                                                        nameOf(code.stage), shader.getInfoLog(), linked.getInfoLog()));
  glslang::SpvOptions options;
  options.disableOptimizer = false;  // HLSL becomes legal SPIR-V only by inlining
  glslang::GlslangToSpv(*linked.getIntermediate(language), code.words, &options);
  removeGatherBias(code.words);
  redecorate(code.words, code.stage == Stage::Fragment && program.colorOutputs[0].hasSecondSource);
}

}  // namespace

void compileHlsl(DriverProgram& program) {
  [[maybe_unused]] static const bool kStarted = glslang::InitializeProcess();
  for (StageCode& code : program.stages)
    if (code.words.empty()) compile(code, program);
}

}  // namespace refract
