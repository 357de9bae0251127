#pragma once

#include "core/passes/pass.h"

namespace refract {

extern const Pass kVertexInstanceIndex;
extern const Pass kEmulateYuvBuiltins;
extern const Pass kWrapSwitchInIf;

// What leaves a stage for the rasteriser.
extern const Pass kReplaceBoundingBox;
extern const Pass kDefaultPointSize;
extern const Pass kClampLayer;
extern const Pass kTransformPosition;

// What a fragment shader reads from its target and writes to it.
extern const Pass kEmulateAdvancedBlend;
extern const Pass kEmulateDithering;
extern const Pass kRewriteFramebufferFetch;
extern const Pass kRewriteSampleMask;

// These keep a fragment shader from noticing that the surface is rotated or flipped.
extern const Pass kCorrectFragCoord;
extern const Pass kCorrectPointCoord;
extern const Pass kCorrectSamplePosition;
extern const Pass kCorrectShadingRate;
extern const Pass kRewriteDerivatives;
extern const Pass kRewriteInterpolateAtOffset;

extern const Pass kGatherDefaultUniforms;
extern const Pass kDeclareDriverUniforms;
extern const Pass kCheckSpirvSupport;

}  // namespace refract
