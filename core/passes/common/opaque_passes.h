#pragma once

#include "core/passes/pass.h"

namespace refract {

// What neither SPIR-V nor HLSL has, in the order in which to run them.
extern const Pass kPackVaryings;
extern const Pass kMonomorphizeFunctions;
extern const Pass kExtractStructSamplers;
extern const Pass kFlattenOpaqueArrays;
extern const Pass kRewriteR32fImages;
extern const Pass kRemoveAtomicCounterBuiltins;
extern const Pass kRewriteAtomicCounters;
extern const Pass kDeclareFragColorData;
extern const Pass kReplaceDepthRange;
extern const Pass kReplaceNumSamples;
extern const Pass kReplaceClipCullDistance;

// The work of monomorphize-functions, for the opaque parameters whose type `substituted` accepts.
const Program* specializeFunctions(const Program* program, Builder& b, FunctionRef<bool(const Type*)> substituted);

}  // namespace refract
