#include <array>

#include "core/passes/common/common_passes.h"
#include "core/passes/workarounds/workaround_passes.h"
#include "core/translate/pipelines.h"

namespace refract {

std::span<const Pass* const> commonPasses() {
  // clang-format off
  static constexpr std::array kPasses{
      &kForceMediump,  // while constants are still variables
      &kDeferGlobalInitializers,
      &kFoldExpressions,
      &kPruneNoOps,
      &kPruneUnusedFunctions,
      &kSeparateDeclarations,
      &kRemoveArrayLength,

      // These look for the author's own patterns, or can empty a case.
      &kUnrollSamplerLoops,
      &kDemoteUnreadInout,
      &kRemoveUnreferencedVariables,
      &kRenameLocalStructs,
      &kWrapStructConstructors,
      &kPruneEmptyCases,
      &kEmulatePrecision,

      &kClampIndirectIndices,
      &kInitLocals,
      &kInitOutputVariables,
      &kInitGlPosition,

      &kLowerVideoTexture,
      &kRewritePixelLocalStorage,
      &kEmulateInstancedMultiview,
      &kEmulateDrawId,
      &kEmulateBaseVertexInstance,
      &kBroadcastFragColor,

      // Workarounds that add code, and then those that remove a pattern from all code, generated code included.
      &kAddBaseVertexToVertexId,
      &kClampPointSize,
      &kClampFragDepth,
      &kExpandOutputsToVec4,
      &kRewriteRowMajor,
      &kEmulateAtan2,
      &kEmulateIsnan,
      &kEmulateIntAbs,
      &kExpandIntegerPow,
      &kPowToExp2,
      &kRewriteTexelFetchOffset,
      &kPackAtHighp,
      &kRewriteDoWhile,
      &kAddAndTrueToLoops,
      &kShortCircuitToTernary,
      &kSplitSwizzledAssignment,
      &kRemoveSwizzledDynamicIndex,
      &kScalarizeConstructorArgs,
      &kBreakInnerLoopAliasing,
      &kVectorizeScalarArithmetic,
      &kRewriteFloatNegation,
      &kRewriteIntNegation,
  };
  // clang-format on
  return kPasses;
}

}  // namespace refract
