#include <array>

#include "core/passes/common/opaque_passes.h"
#include "core/passes/hlsl/hlsl_passes.h"
#include "core/translate/pipelines.h"

namespace refract {

std::span<const Pass* const> hlslPasses() {
  // clang-format off
  static constexpr std::array kPasses{
      &kCheckHlslSupport,

      &kPackVaryings,
      &kMonomorphizeFunctions,
      &kExtractStructSamplers,
      &kFlattenOpaqueArrays,
      &kRewriteR32fImages,
      &kRemoveAtomicCounterBuiltins,
      &kRewriteAtomicCounters,
      &kDeclareFragColorData,
      &kReplaceDepthRange,
      &kReplaceNumSamples,
      &kReplaceClipCullDistance,
      &kCheckHlsl3Support,
      &kOffsetVertexId,
      &kAnalyseGradients,

      // Expressions become statements.
      &kAddDefaultReturns,
      &kSimplifyLoopConditions,
      &kSplitSequenceOperator,
      &kUnfoldShortCircuitToIf,
      &kSeparateArrayConstructorStatements,
      &kSeparateArrayExpressions,
      &kSeparateArrayInitialization,
      &kArrayReturnToOutParameter,
      &kRemoveDynamicIndexing,
      &kKeepOperandOrder,

      // Memory.
      &kIsolateSsboAccesses,
      &kSplitSsboArrayCopies,
      &kSplitSsboStructCopies,
      &kSplitStd140StructCopies,
      &kUnfoldResourceIndexing,
      &kIsolateAtomicCalls,

      // Control flow comes last, as everything above may declare temporaries inside a switch.
      &kForwardContinueFromSwitch,
      &kWrapSwitchInBlock,
      &kRemoveSwitchFallthrough,
      &kSplitLongLoops,
      &kRewriteElseBlocks,
  };
  // clang-format on
  return kPasses;
}

}  // namespace refract
