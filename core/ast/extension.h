#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "core/ast/language.h"

namespace refract {

enum class Extension : std::uint8_t {
  AndroidExtensionPackEs31a,
  AngleBaseVertexBaseInstanceShaderBuiltin,
  AngleClipCullDistance,
  AngleMultiDraw,
  AngleShaderPixelLocalStorage,
  AngleTextureMultisample,
  AppleClipDistance,
  ArbTextureRectangle,
  ArmShaderFramebufferFetch,
  ArmShaderFramebufferFetchDepthStencil,
  ExtYuvTarget,
  ExtBlendFuncExtended,
  ExtClipCullDistance,
  ExtConservativeDepth,
  ExtDrawBuffers,
  ExtFragDepth,
  ExtFragmentShadingRate,
  ExtFragmentShadingRatePrimitive,
  ExtGeometryPointSize,
  ExtGeometryShader,
  ExtGpuShader5,
  ExtPrimitiveBoundingBox,
  ExtSeparateShaderObjects,
  ExtShaderFramebufferFetch,
  ExtShaderFramebufferFetchNonCoherent,
  ExtShaderImplicitConversions,
  ExtShaderIoBlocks,
  ExtShaderNonConstantGlobalInitializers,
  ExtShaderTextureLod,
  ExtShadowSamplers,
  ExtTessellationPointSize,
  ExtTessellationShader,
  ExtTextureBuffer,
  ExtTextureCubeMapArray,
  ExtTextureQueryLod,
  ExtTextureShadowLod,
  KhrBlendEquationAdvanced,
  NvEglStreamConsumerExternal,
  NvShaderFramebufferFetch,
  NvShaderNoperspectiveInterpolation,
  OesEglImageExternal,
  OesEglImageExternalEssl3,
  OesGeometryPointSize,
  OesGeometryShader,
  OesGpuShader5,
  OesPrimitiveBoundingBox,
  OesSampleVariables,
  OesShaderImageAtomic,
  OesShaderIoBlocks,
  OesShaderMultisampleInterpolation,
  OesStandardDerivatives,
  OesTessellationPointSize,
  OesTessellationShader,
  OesTexture3D,
  OesTextureBuffer,
  OesTextureCubeMapArray,
  OesTextureStorageMultisample2dArray,
  OvrMultiview,
  OvrMultiview2,
  WebglVideoTexture,
};
using Extensions = EnumSet<Extension>;

struct ExtensionInfo {
  Extension extension;
  std::string_view name;
  std::uint16_t firstVersion;
  std::uint16_t lastVersion;
  bool inWebGl = false;

  constexpr bool offered(int version, Spec spec) const {
    // What ESSL 3.00 took over is no extension in WebGL 2, even for a shader of version 1.00.
    if (spec == Spec::WebGl2 && lastVersion == 100) return false;
    return firstVersion <= version && version <= lastVersion && (inWebGl || spec == Spec::Gles);
  }
};

std::span<const ExtensionInfo> allExtensions();  // in the order of the enum
inline std::string_view nameOf(Extension extension) {
  return allExtensions()[static_cast<std::size_t>(extension)].name;
}
std::optional<Extension> extensionNamed(std::string_view name);
// The set with everything that its members switch on as well.
Extensions withImplied(Extensions extensions);

// What a shader's #extension directives said, the last one for each name winning.
struct ExtensionState {
  Extensions mentioned;  // by name, with any behaviour
  Extensions required;
  Extensions warned;
  Extensions enabled;  // usable: by require, enable or warn, or implied by another
};

// Where a keyword, built-in or qualifier exists: in a range of versions, or else through an extension.
struct Availability {
  static constexpr std::uint16_t kNever = 999;

  std::uint16_t firstVersion = 100;
  std::uint16_t lastVersion = kNever;
  std::uint16_t firstVersionByExtension = 100;
  Stages stages = kAllStages;
  Extensions extensions{};

  constexpr Availability in(Stages only) const {
    return {firstVersion, lastVersion, firstVersionByExtension, only, extensions};
  }
  constexpr Availability until(std::uint16_t last) const {
    return {firstVersion, last, firstVersionByExtension, stages, extensions};
  }
  constexpr Availability orWith(Extensions any, std::uint16_t from = 100) const {
    return {firstVersion, lastVersion, from, stages, any};
  }

  constexpr bool inCore(int version) const { return firstVersion <= version && version <= lastVersion; }
  constexpr bool byExtension(int version, Extensions enabled) const {
    return extensions.hasAny(enabled) && firstVersionByExtension <= version && version <= lastVersion;
  }
};

constexpr Availability since(std::uint16_t version) { return {.firstVersion = version}; }
constexpr Availability onlyWith(Extensions any, std::uint16_t from = 100) {
  return since(Availability::kNever).orWith(any, from);
}

// Features that ESSL 3.20 took over from extensions, most of which have two names.
namespace feature {
inline constexpr Availability kGeometry =
    since(320).orWith({Extension::ExtGeometryShader, Extension::OesGeometryShader});
inline constexpr Availability kTessellation =
    since(320).orWith({Extension::ExtTessellationShader, Extension::OesTessellationShader});
inline constexpr Availability kIoBlocks =
    since(320).orWith({Extension::ExtShaderIoBlocks, Extension::OesShaderIoBlocks});
inline constexpr Availability kGpuShader5 = since(320).orWith({Extension::ExtGpuShader5, Extension::OesGpuShader5});
inline constexpr Availability kTextureBuffer =
    since(320).orWith({Extension::ExtTextureBuffer, Extension::OesTextureBuffer});
inline constexpr Availability kCubeArray =
    since(320).orWith({Extension::ExtTextureCubeMapArray, Extension::OesTextureCubeMapArray});
inline constexpr Availability kMultisampleArray = since(320).orWith(Extension::OesTextureStorageMultisample2dArray);
inline constexpr Availability kSampleVariables = since(320).orWith(Extension::OesSampleVariables);
inline constexpr Availability kSampleInterpolation = since(320).orWith(Extension::OesShaderMultisampleInterpolation);
inline constexpr Availability kImageAtomics = since(320).orWith(Extension::OesShaderImageAtomic);
inline constexpr Availability kAdvancedBlend = since(320).orWith(Extension::KhrBlendEquationAdvanced);
inline constexpr Availability kMultisample = since(310).orWith(Extension::AngleTextureMultisample);
inline constexpr Availability kMultiview = onlyWith({Extension::OvrMultiview, Extension::OvrMultiview2});
inline constexpr Availability kPixelLocal = onlyWith(Extension::AngleShaderPixelLocalStorage);
inline constexpr Availability kFramebufferFetch =
    onlyWith({Extension::ExtShaderFramebufferFetch, Extension::ExtShaderFramebufferFetchNonCoherent});
}  // namespace feature

}  // namespace refract
