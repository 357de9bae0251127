#pragma once

#include "core/passes/pass.h"

namespace refract {

// In the order in which they run.
extern const Pass kCheckHlslSupport;
extern const Pass kCheckHlsl3Support;
extern const Pass kOffsetVertexId;
extern const Pass kAnalyseGradients;
extern const Pass kAddDefaultReturns;
extern const Pass kSimplifyLoopConditions;
extern const Pass kSplitSequenceOperator;
extern const Pass kUnfoldShortCircuitToIf;
extern const Pass kSeparateArrayConstructorStatements;
extern const Pass kSeparateArrayExpressions;
extern const Pass kSeparateArrayInitialization;
extern const Pass kArrayReturnToOutParameter;
extern const Pass kRemoveDynamicIndexing;
extern const Pass kKeepOperandOrder;
extern const Pass kIsolateSsboAccesses;
extern const Pass kSplitSsboArrayCopies;
extern const Pass kSplitSsboStructCopies;
extern const Pass kSplitStd140StructCopies;
extern const Pass kUnfoldResourceIndexing;
extern const Pass kIsolateAtomicCalls;
extern const Pass kForwardContinueFromSwitch;
extern const Pass kWrapSwitchInBlock;
extern const Pass kRemoveSwitchFallthrough;
extern const Pass kSplitLongLoops;
extern const Pass kRewriteElseBlocks;

inline std::string_view onlyForHlsl3(const ShaderInfo& /*info*/, Target target, const TargetOptions& /*options*/) {
  return target == Target::Hlsl3 ? "" : "the output is not HLSL 3.0";
}

}  // namespace refract
