#pragma once

#include "core/passes/pass.h"

namespace refract {

extern const Pass kAddAndTrueToLoops;
extern const Pass kAddBaseVertexToVertexId;
extern const Pass kBreakInnerLoopAliasing;
extern const Pass kClampFragDepth;
extern const Pass kClampPointSize;
extern const Pass kDemoteUnreadInout;
extern const Pass kEmulateAtan2;
extern const Pass kEmulateIntAbs;
extern const Pass kEmulateIsnan;
extern const Pass kEmulatePrecision;
extern const Pass kExpandIntegerPow;
extern const Pass kExpandOutputsToVec4;
extern const Pass kExplicitOutputLocations;
extern const Pass kForceMediump;
extern const Pass kPackAtHighp;
extern const Pass kPowToExp2;
extern const Pass kRemoveSwizzledDynamicIndex;
extern const Pass kRemoveUnreferencedVariables;
extern const Pass kRenameLocalStructs;
extern const Pass kRewriteDoWhile;
extern const Pass kRewriteFloatNegation;
extern const Pass kRewriteIntNegation;
extern const Pass kRewriteRowMajor;
extern const Pass kRewriteTexelFetchOffset;
extern const Pass kScalarizeConstructorArgs;
extern const Pass kShortCircuitToTernary;
extern const Pass kSplitSwizzledAssignment;
extern const Pass kUnrollSamplerLoops;
extern const Pass kVectorizeScalarArithmetic;
extern const Pass kWrapStructConstructors;

}  // namespace refract
