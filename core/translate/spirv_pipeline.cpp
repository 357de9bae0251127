#include <array>

#include "core/passes/common/opaque_passes.h"
#include "core/passes/vulkan/vulkan_passes.h"
#include "core/translate/pipelines.h"

namespace refract {

std::span<const Pass* const> spirvPasses() {
  // clang-format off
  static constexpr std::array kPasses{
      &kPackVaryings,
      &kMonomorphizeFunctions,
      &kExtractStructSamplers,
      &kFlattenOpaqueArrays,
      &kRewriteR32fImages,
      &kRemoveAtomicCounterBuiltins,
      &kRewriteAtomicCounters,
      &kEmulateYuvBuiltins,
      &kWrapSwitchInIf,
      &kGatherDefaultUniforms,
      &kReplaceDepthRange,
      &kReplaceNumSamples,

      &kVertexInstanceIndex,
      &kReplaceBoundingBox,
      &kDefaultPointSize,
      &kReplaceClipCullDistance,
      &kClampLayer,
      &kTransformPosition,

      // Blending fetches from the framebuffer, and dithering reads gl_FragCoord: later passes lower both.
      &kDeclareFragColorData,
      &kEmulateAdvancedBlend,
      &kEmulateDithering,
      &kRewriteFramebufferFetch,
      &kRewriteSampleMask,
      &kCorrectFragCoord,
      &kCorrectPointCoord,
      &kCorrectSamplePosition,
      &kCorrectShadingRate,
      &kRewriteDerivatives,
      &kRewriteInterpolateAtOffset,

      &kDeclareDriverUniforms,
      &kCheckSpirvSupport,
  };
  // clang-format on
  return kPasses;
}

}  // namespace refract
