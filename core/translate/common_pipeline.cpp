#include <array>

#include "core/passes/common/common_passes.h"
#include "core/translate/pipelines.h"

namespace refract {

std::span<const Pass* const> commonPasses() {
  static constexpr std::array kPasses{
      &kDeferGlobalInitializers,
      &kFoldExpressions,
      &kPruneNoOps,
      &kPruneUnusedFunctions,
      &kSeparateDeclarations,
      &kRemoveArrayLength,
      &kPruneEmptyCases,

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
  };
  return kPasses;
}

}  // namespace refract
