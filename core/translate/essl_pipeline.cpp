#include <array>

#include "core/passes/essl/essl_passes.h"
#include "core/passes/workarounds/workaround_passes.h"
#include "core/translate/pipelines.h"

namespace refract {

std::span<const Pass* const> esslPasses() {
  // clang-format off
  static constexpr std::array kPasses{
      &kFlattenInvariantAll,
      &kRemoveInvariant,
      &kUseUnusedBlockFields,
      &kExplicitOutputLocations,
      &kZeroDisabledClipDistances,
      &kEmulateClipOrigin,
      &kRecordConstantPrecision,
      &kProtectInterfaceNames,
  };
  // clang-format on
  return kPasses;
}

}  // namespace refract
