#pragma once

#include "core/passes/pass.h"

namespace refract {

// What makes every tree simple enough for the writers.
extern const Pass kDeferGlobalInitializers;
extern const Pass kFoldExpressions;
extern const Pass kPruneNoOps;
extern const Pass kPruneUnusedFunctions;
extern const Pass kSeparateDeclarations;
extern const Pass kRemoveArrayLength;
extern const Pass kPruneEmptyCases;

// Extensions that no output has as they stand.
extern const Pass kLowerVideoTexture;
extern const Pass kRewritePixelLocalStorage;
extern const Pass kEmulateInstancedMultiview;
extern const Pass kEmulateDrawId;
extern const Pass kEmulateBaseVertexInstance;
extern const Pass kBroadcastFragColor;

// WebGL's guarantees.
extern const Pass kClampIndirectIndices;
extern const Pass kInitLocals;
extern const Pass kInitOutputVariables;
extern const Pass kInitGlPosition;

}  // namespace refract
